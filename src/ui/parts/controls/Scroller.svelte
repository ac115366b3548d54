<!-- A card whose content may be larger than it is. The keyboard can reach it, to scroll it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" role="group" aria-label={label} tabindex="0" data-scrolls>{@render children()}</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    overflow: auto;
    min-width: 0;
    min-height: 0;
  }
</style>
