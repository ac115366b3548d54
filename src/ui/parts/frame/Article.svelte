<!-- A screen that is read from top to bottom, under its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    about?: string;
    /** For a form or a short list, which would be hard to read at the full width. */
    narrow?: boolean;
    children: Snippet;
  }

  const { title, about, narrow = false, children }: Props = $props();
</script>

<div class={['sheet', { narrow }]}>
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
    width: min(100%, 78rem);
    margin: 0 auto;
    padding: 1.25rem var(--gutter) 2rem;
  }

  .narrow {
    grid-template-columns: minmax(0, 50rem);
  }

  hgroup {
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: clamp(1.6rem, 3.2vw, 2rem);
    letter-spacing: -0.02em;
  }

  p {
    color: var(--muted);
    font-size: var(--text-large);
  }

  .sheet :global(h2) {
    font-size: 1.25rem;
  }

  .sheet > :global(section:not(.card) > h2) {
    margin: 0.5rem 0 0.6rem;
  }
</style>
