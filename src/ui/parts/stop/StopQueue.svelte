<!-- The queue or stack of the algorithm on show, if it has one. -->
<script lang="ts">
  import EdgeQueuePanel from '../panels/EdgeQueuePanel.svelte';
  import ListPanel from '../panels/ListPanel.svelte';
  import type { Visit } from './visit.svelte';

  const { visit }: { visit: Visit } = $props();

  const { stop, playback } = $derived(visit);
  const { span } = $derived(playback.frameToRead);
</script>

{#if span.subject === 'tree'}
  <div><EdgeQueuePanel frame={playback.frameToRead} /></div>
{:else if span.algorithm.list}
  <div>
    <ListPanel
      frame={playback.frameToRead}
      style={span.algorithm.list}
      pointed={visit.pointed}
      onpoint={(cell) => (visit.pointed = cell)}
      onchoose={stop.question?.kind === 'cell' ? visit.chooseCell : undefined}
      mazeBounds={visit.mazeBounds}
      flightMs={playback.player.flightMs}
    />
  </div>
{/if}
