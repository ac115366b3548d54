<script lang="ts">
  import { reportWalk } from '../../../run/walk-report';
  import type { Walker } from './walker.svelte';

  const { walker }: { walker: Walker } = $props();
  const { walk, playback } = $derived(walker);
</script>

<p role="status" aria-label="Your walk">{walk ? reportWalk(walk, playback.frame).join(' ') : ''}</p>
