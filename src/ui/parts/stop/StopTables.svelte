<!-- The trace table, adjacency list and matrix, for a stop that shows any. -->
<script lang="ts">
  import AdjacencyPanel from '../panels/AdjacencyPanel.svelte';
  import TracePanel from '../panels/TracePanel.svelte';
  import type { Visit } from './visit.svelte';

  const { visit, isUnderPicture = false }: { visit: Visit; isUnderPicture?: boolean } = $props();

  const { stop, playback } = $derived(visit);
  const shown = $derived(
    (['trace', 'adjacency', 'matrix'] as const).filter((name) => stop.show.includes(name)),
  );
</script>

{#if shown.length > 0}
  <div class={{ under: isUnderPicture, grows: shown.includes('trace') }}>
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
  /* Where the words leave too little room, a table scrolls to its newest row. */
  div {
    display: flex;
    gap: 0.5rem;
    min-height: 7.5rem;
  }

  .under {
    flex: none;
    max-height: 52%;
  }

  /* Reserves room for later rows, so that the picture above does not move. */
  .under.grows {
    align-items: flex-start;
    height: 52%;
  }

  .grows section {
    max-height: 100%;
  }

  @media (--small) {
    div:not(.grows) {
      flex: none;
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
