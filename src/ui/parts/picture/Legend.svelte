<!-- Names what the current phase draws. -->
<script lang="ts">
  import { numeral } from '../../../algorithms/words';
  import { pathColour, type Picture } from '../../../drawing/picture';
  import { rampGradient } from '../../../drawing/ramps';
  import { symbol, type SymbolName } from '../../../drawing/symbols';
  import { paletteOf } from '../../platform/palette';

  interface Props {
    picture: Picture;
    /** Leaves out the greatest distance, which may be the answer to a question. */
    discreet?: boolean;
    /** For several algorithms at once, so it names nothing that is one's own. */
    shared?: boolean;
    /** What only a closer look would show. */
    unseen?: string;
  }
  const { picture, discreet = false, shared = false, unseen }: Props = $props();

  const palette = $derived(paletteOf());
  const { frame } = $derived(picture);
  const { span } = $derived(frame);
  const roles = $derived(new Set(picture.markers.map(({ role }) => role)));
  const own = $derived(shared ? undefined : span.algorithm);
  const list = $derived(frame.board.counts.waiting > 0 ? own?.list : undefined);
  const hasLeftWaiting = $derived.by(() => {
    const search = frame.timeline.spans.find(({ id }) => id === 'solve');
    return span.id === 'walk-back' && search && search.counts.waiting > 0 && !search.algorithm.list?.isPath;
  });
</script>

{#snippet entry(name: SymbolName, text: string)}
  {const { outline, style } = $derived(symbol(name, { x: 12, y: 12 }, name === 'cost' ? 60 : 27, palette))}
  <li>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={outline}
        fill={style.fill}
        stroke={style.stroke}
        stroke-width="2.5"
        stroke-dasharray={style.dash?.join(' ')}
      />
    </svg>{text}
  </li>
{/snippet}

{#snippet line(colour: string, text: string, floor = 'none', dash = 'none')}
  <li>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" fill={floor} />
      <path
        d="M3 18h4q5 0 5-6t5-6h4"
        fill="none"
        stroke={colour}
        stroke-width="4"
        stroke-dasharray={dash}
        stroke-linecap="round"
      />
    </svg>{text}
  </li>
{/snippet}

<ul class="plain-list hint" aria-label="Legend">
  {#if roles.has('start')}{@render entry('start', 'start')}{/if}
  {#if roles.has('goal') || picture.crowd}{@render entry('goal', 'goal')}{/if}
  {#if roles.has('root')}{@render entry('root', 'root')}{/if}
  {#if roles.has('a')}{@render entry('a', roles.has('b') ? 'A and B' : 'A')}{/if}
  {#if frame.position < span.end}{@render entry('current', 'current')}{/if}
  {#if shared}
    {@render entry('waiting', 'waiting')}{@render line(
      palette['waiting-edge'],
      'on the stack or walk',
      palette.lit,
    )}
  {:else if list?.isPath}
    {@render line(palette['waiting-edge'], list.member, palette.lit)}
  {:else if list}
    {@render entry('waiting', list.member)}
  {:else if hasLeftWaiting}
    {@render entry('waiting', 'found, never examined')}
  {/if}
  {#if frame.step?.kind === 'scan'}{@render entry('waiting', 'scanned')}{/if}
  {#if frame.board.path.length > 0}{@render line(palette[pathColour(picture)], 'path')}{/if}
  {#if picture.best.length > 0}{@render line(palette.start, 'a best route', 'none', '0.1 6')}{/if}
  {#if frame.board.maze.hasCosts && span.subject !== 'diameter' && (!unseen || unseen === 'numbers')}{@render entry(
      'cost',
      'cost, if not 1',
    )}{/if}
  {#if unseen}<li><i>zoom in for {unseen}</i></li>{:else if own?.rating && picture.numbers}<li>
      numbers: {own.rating.name}
    </li>{:else if own?.numbers && discreet && picture.numbers}<li>numbers: {own.numbers}</li>{/if}
  {#if !shared && frame.board.isFromGoal(frame.timeline.plan.goals.cells[0])}<li>
      <span class="swatch" style:background={rampGradient('goal', palette)}></span>◆ from the goal
    </li>{/if}
  {#if frame.board.sets}<li>a colour and a number for each set</li>{/if}
  {#if span.subject === 'route' && frame.step && !frame.board.hasDistances}<li>
      <span class="swatch rock filled"></span>filled in
    </li>{/if}
  {#if picture.turns > 0}<li>
      north is {['to the right', 'at the bottom', 'to the left'][picture.turns - 1]}
    </li>{/if}
  {#if picture.ties.length > 0}{@render entry('tie', 'tied')}{/if}
  {#if !shared && span.id === 'carve' && frame.board.counts.reached < frame.board.flags.length}
    <li><span class="swatch rock"></span>not carved yet</li>
  {:else if (shared || frame.board.hasDistances) && picture.ramp !== 'none'}
    <li>
      {discreet ? 'near' : `${shared ? 'shared colours:' : (own?.numbers ?? 'distance')} 0`}<span
        class="swatch"
        style:background={rampGradient(picture.ramp, palette)}
      ></span>{discreet ? 'far' : numeral(picture.scale)}
    </li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1rem 1rem;
    min-height: 1.25rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    white-space: nowrap;
  }
  svg,
  .swatch {
    width: 1rem;
    height: 1rem;
  }
  .swatch {
    width: 3.5rem;
    border-radius: 0.2rem;
  }
  .rock {
    width: 1rem;
    background: var(--rock);
  }
  .filled {
    background: var(--edge);
  }
  @media (--small) {
    ul {
      gap: 0 0.5rem;
      font-size: 0.75rem;
    }
    li {
      gap: 0.2rem;
    }
    .swatch:not(.rock) {
      width: 2rem;
    }
  }
</style>
