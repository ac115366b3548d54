<!-- The code or the queue, if the stop shows it. -->
<script lang="ts">
  import { keepInSight } from '../controls/keep-in-sight';
  import EdgeQueuePanel from '../panels/EdgeQueuePanel.svelte';
  import ListPanel from '../panels/ListPanel.svelte';
  import Listing from '../panels/Listing.svelte';
  import Panel from '../panels/Panel.svelte';
  import type { Visit } from './visit.svelte';

  const { visit, part }: { visit: Visit; part: 'panel' | 'queue' } = $props();

  const { stop, playback } = $derived(visit);
  const { span } = $derived(playback.frameToRead);
</script>

{#if part === 'panel' && stop.show.includes('code')}
  <div class="code" {@attach playback.player.isPlaying && keepInSight}>
    <Panel title={(span.caller ?? span.algorithm).name}>
      <Listing frame={playback.frameToRead} code={stop.view.code} />
    </Panel>
  </div>
{:else if part === 'queue' && stop.show.includes('list') && span.subject === 'tree'}
  <div><EdgeQueuePanel frame={playback.frameToRead} /></div>
{:else if part === 'queue' && stop.show.includes('list') && span.algorithm.list}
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

<style>
  .code {
    --code-size: max(var(--text-hint), 0.68em);
    --code-leading: 1.33;
  }

  @media (--small) {
    .code {
      --code-size: 0.75rem;
    }
  }
</style>
