<script lang="ts">
  import { byId, SOLVERS } from '../../../algorithms/catalogue';
  import type { Walker } from './walker.svelte';

  const { walker }: { walker: Walker } = $props();
  const search = $derived(byId(SOLVERS, walker.playback.timeline.setup.solver).shortName);
</script>

<!-- One button with two jobs keeps the focus. -->
<button class="button" onclick={() => (walker.isWatching ? walker.startAgain() : walker.watchSearch())}>
  {walker.isWatching ? 'Walk again' : `Watch ${search} solve it`}
</button>
{#if walker.turns.length > 0 && !walker.isWatching}
  <button class="button" onclick={() => walker.startAgain()}>Walk again</button>
{/if}
