<!-- A screen that is read from top to bottom, under its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    about?: string;
    width?: string;
    children: Snippet;
  }

  const { title, about, width = '68rem', children }: Props = $props();
</script>

<div class="sheet" style:max-width={width}>
  <hgroup>
    <h1>{title}</h1>
    {#if about}<p>{about}</p>{/if}
  </hgroup>
  {@render children()}
</div>

<style>
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    width: 100%;
    margin: 0 auto;
    padding: 1.1rem var(--gutter) 2rem;
  }

  hgroup {
    overflow-wrap: anywhere;
  }

  p {
    font-size: var(--text-large);
  }

  .sheet :global(h2) {
    font-size: 1.1875rem;
  }
</style>
