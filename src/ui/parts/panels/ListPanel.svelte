<!-- The algorithm's queue or stack. A long one shows its two ends and a count of the rest. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { ListStyle } from '../../../algorithms/explanation';
  import { numeral } from '../../../algorithms/words';
  import { NO_CELL, type Cell } from '../../../maze/topology';
  import type { Frame } from '../../../run/cursor';
  import { ratingOf, waitingCells } from '../../../run/waiting';
  import { MEDIA } from '../../style/media';
  import Panel from './Panel.svelte';

  interface Props {
    frame: Frame;
    style: ListStyle;
    pointed: Cell;
    onpoint: (cell: Cell) => void;
    onchoose?: (cell: Cell) => void;
  }
  const { frame, style, pointed, onpoint, onchoose }: Props = $props();

  const isSmall = new MediaQuery(MEDIA.small);
  const rows = $derived(isSmall.current ? 1 : 2);
  let width = $state(0);
  let rowHeight = $state(1);

  const { grid } = $derived(frame.timeline.plan);
  const columns = $derived.by(() => {
    const digits = frame.board.hasDistances ? String(frame.span.farthest).length + 0.4 : 0;
    const characters = Math.max(3.4, grid.nameOf(grid.size - 1).length + digits);
    // Measured in rows' heights, so that it holds at any text size.
    return Math.max(2, Math.floor(width / ((rowHeight / rows) * (0.27 * characters + 0.5))));
  });

  const entries = $derived.by(() => {
    const list = waitingCells(frame);
    const slots = rows * columns;
    const hidden = list.length > slots ? list.length - slots + 1 : 0;
    const gapAt = style.isPath ? 1 : Math.floor(slots / 2);
    return Array.from({ length: Math.min(slots, list.length) }, (_, slot) => {
      if (hidden > 0 && slot === gapAt) return { cell: NO_CELL, name: `+${numeral(hidden)}` };
      const cell = list[hidden > 0 && slot > gapAt ? slot + hidden - 1 : slot];
      const distance = frame.board.hasDistances
        ? (ratingOf(frame, cell)?.label ?? frame.board.distance[cell])
        : undefined;
      return { cell, name: grid.nameOf(cell), distance };
    });
  });
</script>

<Panel title={style.name}>
  {#snippet aside()}<span>{style.ends}</span>{/snippet}
  <ol
    class="plain-list"
    style:--rows={rows}
    style:--columns={columns}
    bind:clientWidth={width}
    bind:clientHeight={rowHeight}
  >
    {#each entries as { cell, name, distance }, slot (slot)}
      {#if cell === NO_CELL}
        <li class="hint">{name}</li>
      {:else}
        <li>
          <button
            class={{ pointed: cell === pointed }}
            onclick={() => onchoose?.(cell)}
            onpointerenter={() => onpoint(cell)}
            onpointerleave={({ pointerType }) => pointerType === 'mouse' && onpoint(NO_CELL)}
            onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onpoint(cell)}
            onkeydown={({ key }) => key === 'Tab' && onpoint(NO_CELL)}
          >
            <b>{name}</b>
            {distance}
          </button>
        </li>
      {/if}
    {:else}
      <li class="hint">empty</li>
    {/each}
  </ol>
</Panel>

<style>
  ol {
    display: grid;
    flex: none;
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
    height: calc(var(--rows) * 1.95rem);
    margin: 0 0.85rem;
  }
  .hint {
    place-self: center;
  }
  button {
    width: 100%;
    height: 100%;
    border: 2px solid var(--waiting-edge);
    border-radius: 0.4rem;
    background: var(--waiting);
    font-size: 0.8125rem;
    white-space: nowrap;
    cursor: default;
  }
  b {
    font-size: 0.9375rem;
  }
  .pointed {
    border-color: var(--focus);
    box-shadow: 0 0 0 2px var(--focus);
  }
</style>
