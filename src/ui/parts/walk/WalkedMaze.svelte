<!-- A maze with a person walking it. In the dark they see only their own cell, or the cells that they have marked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import type { Layout } from '../../../drawing/geometry/layout';
  import { kindAt } from '../../../drawing/kinds';
  import { withMarkers, type Picture } from '../../../drawing/picture';
  import type { Cell } from '../../../graph/graph';
  import { interpolate, type Point } from '../../../graph/plane';
  import { walkingPosition } from '../../../run/walk-report';
  import type { Sight } from '../../../teaching/lessons/lesson';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import type { Camera } from '../picture/camera.svelte';
  import type { MazeBounds } from '../picture/maze-bounds.svelte';
  import WalkControls from './WalkControls.svelte';
  import type { Walker } from './walker.svelte';

  interface Props {
    walker: Walker;
    picture: Picture;
    sight?: Sight;
    bare?: boolean;
    camera?: Camera;
    mazeBounds?: MazeBounds;
    onarrive?: () => void;
  }
  const { walker, picture, sight = 'all', bare, camera, mazeBounds, onarrive }: Props = $props();

  const MOVE_MS = 70;
  const MAX_RUN_MS = 600;
  const uid = $props.id();
  const { walk } = $derived(walker);
  const { player, timeline } = $derived(walker.playback);
  const isRound = $derived(!kindAt(picture.frame).hasCompass);
  const isMade = $derived(player.position >= walkingPosition(timeline));
  const isDark = $derived(sight !== 'all' && !walk?.hasArrived && !walker.isWatching);

  /** The moves that the dot has made. It glides through each cell, and so never crosses a wall. */
  const shown = new Tween(untrack(() => walk?.moves ?? 0));
  $effect(() => {
    const moves = walk?.moves ?? 0;
    untrack(() => {
      const behind = prefersReducedMotion.current ? 0 : Math.max(0, moves - shown.current);
      void shown.set(moves, { duration: Math.min(MAX_RUN_MS, behind * MOVE_MS) });
    });
  });
  const passed = $derived(Math.min(Math.floor(shown.current), walk?.moves ?? 0));
  const trail = $derived(walk && isMade ? walk.cells.slice(0, passed + 1) : []);

  function dotIn(layout: Layout, cells: readonly Cell[]): Point {
    const [from, to = from] = cells.slice(passed, passed + 2).map((cell) => layout.centre(cell));
    return layout.toBox(interpolate(from, to, shown.current % 1));
  }

  /** Counted so that the dot shakes again at each one. */
  let bumps = $state(0);

  function go(cells: Cell[], layout: Layout): void {
    bumps = cells.length === 0 ? bumps + 1 : 0;
    walker.goThrough(cells);
    if (!walk) return;
    if (layout.detail === 'drawing') camera?.reveal(walk.at);
    else camera?.centreOn(walk.at);
    if (walk.hasArrived) onarrive?.();
  }
</script>

<!-- A little more than a cell, so that its walls show. -->
{#snippet light({ size, ratio }: Layout, { x, y }: Point)}
  {const side = $derived(((isRound ? 1.35 : 1.2) * size) / ratio)}
  <rect x={x - side / 2} y={y - side / 2} width={side} height={side} rx={side * (isRound ? 0.5 : 0.1)} />
{/snippet}

<MazeCanvas
  picture={{
    ...withMarkers(picture, ({ role }) => !isDark || role !== 'goal'),
    // A doorway would look like a way to walk.
    isWalledIn: true,
    walked: isDark && sight === 'cell' ? [] : trail,
  }}
  transitionMs={player.transitionMs}
  {bare}
  {camera}
  {mazeBounds}
>
  {#snippet children(layout)}
    {#if walk && isMade && layout.shows(walk.at) && !(walker.isWatching && (walk.hasArrived || walk.moves === 0))}
      {const dot = $derived(dotIn(layout, walk.cells))}
      {const isRing = $derived(!kindAt(picture.frame).hasWalls || walker.isWatching)}
      <svg aria-hidden="true">
        {#if isDark}
          <mask id={uid}>
            <rect width="100%" height="100%" fill="white" />
            {#each sight === 'marked' ? new Set(trail) : [] as cell (cell)}
              {@render light(layout, layout.toBox(layout.centre(cell)))}
            {/each}
            {@render light(layout, dot)}
          </mask>
          {const corner = $derived(layout.toBox({ x: layout.left, y: layout.top }))}
          {const box = $derived({
            x: corner.x - 5,
            y: corner.y - 5,
            width: layout.width / layout.ratio + 10,
            height: layout.height / layout.ratio + 10,
            rx: 6,
          })}
          <rect class="glow" {...box} />
          <rect class="dark" {...box} mask="url(#{uid})" />
        {/if}
        {#key bumps}
          <circle
            class={['dot', { ring: isRing, bumped: bumps > 0, calling: walk.moves === 0 && bumps === 0 }]}
            cx={dot.x}
            cy={dot.y}
            r={Math.max(6, (layout.markRadius / layout.ratio) * (isRing ? 1.1 : 0.62))}
          />
        {/key}
      </svg>
    {/if}
    <WalkControls {walker} {layout} ongo={(cells) => go(cells, layout)} />
  {/snippet}
</MazeCanvas>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }
  /* In the dark theme too, a lit cell must be the lighter one. */
  .glow {
    fill: rgb(255 255 255 / 0.16);
  }
  .dark {
    fill: #090a0d;
  }
  .dot {
    fill: var(--far);
    stroke: var(--card);
    stroke-width: 2;
    transform-box: fill-box;
    transform-origin: center;
  }
  .ring {
    fill: none;
    stroke: var(--far);
    stroke-width: 4;
  }
  .calling {
    animation: pulse 0.9s 3;
  }
  .bumped {
    animation: pulse 0.18s;
  }
  @keyframes pulse {
    50% {
      transform: scale(0.7);
    }
  }
</style>
