<script lang="ts">
  import type { Snippet } from 'svelte';

  const { id, children }: { id: string; children: Snippet } = $props();
</script>

<a class="term" href="#/glossary/{id}">{@render children()}</a>
