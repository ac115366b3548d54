<script lang="ts">
  import { termsOf } from '../../../algorithms/terms';
  import { pictureOf } from '../../../drawing/picture';
  import Beads from '../../parts/beads/Beads.svelte';
  import { MAX_BEADS } from '../../../drawing/view';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const { frame } = $derived(exploration.playback);
  const terms = $derived(termsOf(frame.timeline.plan.grid));
  const role = $derived(frame.span.subject === 'diameter' ? 'root' : 'start');
</script>

{#if frame.timeline.plan.grid.size > MAX_BEADS}
  <p class="hint alone">Beads are shown for up to {MAX_BEADS} cells. Choose a smaller size.</p>
{:else}
  <Beads
    hasLabels
    picture={{
      ...pictureOf(frame, exploration.view, exploration.pointed),
      pointedWall: exploration.pointedEdge,
    }}
    onchoose={(cell) => exploration.move(role, cell)}
  />
  <p class="hint">
    There is a bead for each {terms.cell}, and a string for each {exploration.setup.diagonals === 'none'
      ? terms.passage
      : 'move'}. {#if frame.span.subject === 'tree'}
      A thick string is accepted, a dashed one is in the queue, and a dotted one is rejected.
    {:else}
      The beads hang from where the search begins. Choose a bead to make it the {role}.
    {/if}
    {#if frame.timeline.plan.moves.hasTerrain}A move on terrain has a cost each way, so the strings show none.{/if}
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
  .alone {
    margin: auto;
  }
</style>
