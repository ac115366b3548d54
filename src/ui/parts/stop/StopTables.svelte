<!-- The trace table, adjacency list and matrix, for a stop that shows any. -->
<script lang="ts">
  import AdjacencyPanel from '../panels/AdjacencyPanel.svelte';
  import TracePanel from '../panels/TracePanel.svelte';
  import type { Visit } from './visit.svelte';

  const { visit }: { visit: Visit } = $props();

  const { stop, playback } = $derived(visit);
  const shown = $derived(
    (['trace', 'adjacency', 'matrix'] as const).filter((name) => stop.show.includes(name)),
  );
</script>

{#if shown.length > 0}
  <div class={{ grows: shown.includes('trace') }}>
    {#each shown as name (name)}
      <section class="card">
        {#if name === 'trace'}<TracePanel {playback} view={stop.view} bare />
        {:else}<AdjacencyPanel
            form={name === 'matrix' ? name : 'list'}
            frame={playback.frameToRead}
            pointing={visit}
            bare
          />{/if}
      </section>
    {/each}
  </div>
{/if}

<style>
  @media (min-width: 601px) and (min-height: 700px) {
    div {
      --text-body: max(var(--least-text), 1.125rem);
    }
  }

  div {
    display: flex;
    flex: none;
    gap: 0.5rem;
    max-height: 56%;
  }

  /* Reserves room for later rows, so that the graph above does not move. */
  .grows {
    height: 56%;
  }

  @media (--phone) {
    div {
      max-height: 12.5rem;
    }
    .grows {
      height: 8.5rem;
    }
  }

  section {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    overflow: hidden;
    min-width: 0;
    padding: 0.3rem 0;
  }
</style>
