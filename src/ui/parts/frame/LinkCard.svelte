<!-- A card that is one link, in a list of class "cards". -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    title: string;
    about: string;
    /** A picture, which screen readers skip. */
    children?: Snippet;
  }
  const { href, title, about, children }: Props = $props();
</script>

<li>
  <a class="card" {href}>
    {#if children}<div class="picture" aria-hidden="true">{@render children()}</div>{/if}
    <b>{title}</b>
    <span class="hint">{about}</span>
  </a>
</li>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
    height: 100%;
    padding: 0.7rem 0.8rem;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--edge);
  }

  b {
    font-weight: 650;
  }

  .picture {
    display: flex;
    height: var(--picture-height, 13rem);
    margin: -0.3rem -0.5rem 0;
  }
</style>
