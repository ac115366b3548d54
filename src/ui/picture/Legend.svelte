<!-- Names what the current phase draws. -->
<script lang="ts">
  import { figure } from '../../algorithms/words';
  import { readPalette } from './palette';
  import { pathColour, type Picture } from './picture';
  import { rampGradient } from './ramps';
  import { symbol, type SymbolName } from './symbols';

  interface Props {
    picture: Picture;
    /** Leaves out the greatest distance, which may be the answer to a question. */
    discreet?: boolean;
  }
  const { picture, discreet = false }: Props = $props();

  const palette = readPalette();
  const { frame } = $derived(picture);
  const { span } = $derived(frame);
  const roles = $derived(new Set(picture.markers.map(({ role }) => role)));
  const list = $derived(frame.board.list.length > 0 ? span.algorithm.list : undefined);
</script>

{#snippet entry(name: SymbolName, text: string)}
  {const { outline, style } = $derived(symbol(name, { x: 12, y: 12 }, 27, palette))}
  <li>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={outline}
        fill={style.fill}
        stroke={style.stroke}
        stroke-width="2.5"
        stroke-dasharray={style.dash}
      />
    </svg>{text}
  </li>
{/snippet}

{#snippet line(colour: string, text: string, floor = 'none')}
  <li>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" fill={floor} />
      <path d="M3 18h4q5 0 5-6t5-6h4" fill="none" stroke={colour} stroke-width="4" stroke-linecap="round" />
    </svg>{text}
  </li>
{/snippet}

<ul class="plain-list hint" aria-label="Legend">
  {#if roles.has('start')}{@render entry('start', 'start')}{/if}
  {#if roles.has('goal')}{@render entry('goal', 'goal')}{/if}
  {#if roles.has('root')}{@render entry('root', 'root')}{/if}
  {#if roles.has('a')}{@render entry('a', roles.has('b') ? 'A and B' : 'A')}{/if}
  {#if frame.position < span.end}{@render entry('current', 'current')}{/if}
  {#if list?.isPath}
    {@render line(palette['waiting-edge'], list.member, palette.lit)}
  {:else if list}
    {@render entry('waiting', list.member)}
  {/if}
  {#if frame.step?.kind === 'scan'}{@render entry('waiting', 'scanned')}{/if}
  {#if frame.board.path.length > 0}{@render line(palette[pathColour(picture)], 'path')}{/if}
  {#if picture.ties.length > 0}{@render entry('tie', 'tied')}{/if}
  {#if span.id === 'carve' && frame.position < span.end}
    <li><span class="swatch rock"></span>not carved yet</li>
  {:else if frame.board.hasDistances && picture.ramp !== 'none'}
    <li>
      {discreet ? 'near' : 'distance 0'}<span class="swatch" style:background={rampGradient(picture.ramp)}
      ></span>{discreet ? 'far' : figure(span.farthest)}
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
</style>
