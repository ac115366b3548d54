<!-- The strings between beads, with their weights, the path, and the arms of the proof. -->
<script lang="ts">
  import type { ArmSwap } from '../../../algorithms/proof-arms';
  import { pathColour, showsCosts, type Picture } from '../../../drawing/picture';
  import type { Cell } from '../../../graph/graph';
  import { edgesOf } from '../../../graph/named-graph';
  import type { ProofStage } from '../../../teaching/lessons/lesson';
  import { paletteOf } from '../../platform/palette';
  import type { BeadLayout } from './bead-layout';
  import { middleOfString, traceStrings } from './strings';

  interface Props {
    picture: Picture;
    beads: BeadLayout;
    isHanging: boolean;
    arms?: ArmSwap;
    proof?: ProofStage;
  }
  const { picture, beads, isHanging, arms, proof }: Props = $props();

  const SMALLEST_WEIGHED_BEAD = 7;

  const palette = $derived(paletteOf());
  const { frame } = $derived(picture);
  const { radius } = $derived(beads);
  const stringThrough = (cells: ArrayLike<Cell>): string => traceStrings(beads, isHanging, cells);
  const edges = $derived(edgesOf(frame.board.maze));
  const strings = $derived(edges.map(([one, other]) => stringThrough([one, other])).join(''));
  const weights = $derived(showsCosts(frame) && radius >= SMALLEST_WEIGHED_BEAD ? edges : []);
</script>

{#if arms}
  <path d={stringThrough(arms.d)} stroke={palette.ember} stroke-width={2.45 * radius} />
  <path
    class={{ dropped: proof === 'swap' }}
    d={stringThrough(arms.c)}
    stroke={palette.ember}
    stroke-width={2.45 * radius}
  />
  {#if proof === 'swap'}
    <path
      class="grows"
      pathLength="1"
      d={stringThrough([...arms.a].reverse())}
      stroke={palette.ember}
      stroke-width={2.45 * radius}
    />
  {/if}
{/if}
<path d={strings} stroke={palette.muted} stroke-width={Math.max(1, radius / 7)} />
<path
  d={stringThrough(frame.board.path.view())}
  stroke={palette[pathColour(picture)]}
  stroke-width={radius / 2}
/>
{#if arms && proof !== 'path'}<path
    d={stringThrough(arms.a)}
    stroke={palette.far}
    stroke-width={radius / 1.6}
  />{/if}
{#if picture.pointedWall && frame.board.maze.isLinked(...picture.pointedWall)}<path
    d={stringThrough(picture.pointedWall)}
    stroke={palette.ember}
    stroke-width={radius / 2}
  />{/if}
{#each weights as [one, other, cost], index (index)}
  {const { x, y } = $derived(middleOfString(beads, isHanging, one, other))}
  <text class="beside weight" {x} {y}>{cost}</text>
{/each}

<style>
  .weight {
    font-style: italic;
  }
  .dropped {
    opacity: 0.15;
    animation: drop 1s;
  }
  .grows {
    stroke-dasharray: 1 2;
    animation: grow 1s;
  }
  @keyframes drop {
    from {
      opacity: 1;
    }
  }
  @keyframes grow {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
