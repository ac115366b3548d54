<!-- Whatever the phase's algorithm keeps: a queue or a stack, edges, or sets. -->
<script lang="ts">
  import type { Cell } from '../../../graph/graph';
  import type { MazeBounds } from '../picture/maze-bounds.svelte';
  import type { Playback } from '../playback/playback.svelte';
  import EdgeQueuePanel from './EdgeQueuePanel.svelte';
  import ListPanel from './ListPanel.svelte';
  import SetsPanel from './SetsPanel.svelte';

  interface Props {
    playback: Playback;
    pointed: Cell;
    onpoint: (cell: Cell) => void;
    /** With this, a step flies its cell to or from the maze. */
    mazeBounds?: MazeBounds;
    /** Keeps a list of cells to one row. */
    isLow?: boolean;
  }
  const { playback, ...forList }: Props = $props();

  const { span } = $derived(playback.frameToRead);
</script>

{#if span.algorithm.list}
  <div>
    <ListPanel
      frame={playback.frameToRead}
      style={span.algorithm.list}
      flightMs={playback.player.flightMs}
      {...forList}
    />
  </div>
{:else if span.subject === 'tree'}
  <div><EdgeQueuePanel frame={playback.frameToRead} /></div>
{:else if span.algorithm.holds}
  <div><SetsPanel frame={playback.frameToRead} /></div>
{/if}

<style>
  div {
    flex: none;
  }
</style>
