<!-- The frame of every screen: the bar above, the content, and the player below if there is one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** The path of the link to show as the current one. */
    section: string;
    /** Without the bars above and below. */
    bare?: boolean;
    tools?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }
  const { title, section, bare = false, tools, footer, children }: Props = $props();
  const SECTIONS = {
    '/': 'Lessons',
    '/explore': 'Explore',
    '/compare': 'Compare',
    '/lab': 'Bias lab',
    '/practice': 'Practice',
    '/worksheet': 'Worksheets',
  };
</script>

<svelte:head><title>{title} · Mazewalk</title></svelte:head>

<div class="screen">
  <header hidden={bare}>
    <span class="brand">Mazewalk</span>
    <nav>
      {#each Object.entries(SECTIONS) as [path, name] (path)}<a
          href="#{path}"
          aria-current={path === section ? 'page' : undefined}
        >
          {name}
        </a>{/each}
    </nav>
    <div class="row tools">{@render tools?.()}</div>
  </header>
  <main>{@render children()}</main>
  {#if footer && !bare}<footer>{@render footer()}</footer>{/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 1.5rem;
    min-height: 3rem;
    padding: 0.3rem var(--gutter);
    border-bottom: 1px solid var(--rule);
  }
  .brand {
    font-size: 1.1875rem;
    font-weight: 700;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.25rem;
  }
  a {
    padding: 0.35rem 0;
    color: var(--muted);
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover,
  [aria-current] {
    color: var(--ink);
    text-decoration: underline 2px var(--goal);
    text-underline-offset: 0.45rem;
  }
  [aria-current] {
    font-weight: 600;
  }
  .tools {
    margin-left: auto;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
  }
  footer {
    position: relative;
    padding: 0.4rem var(--gutter);
    border-top: 1px solid var(--rule);
    background: var(--card);
  }
  @media (max-width: 1200px) {
    header {
      gap: 0.25rem 1rem;
    }
    nav {
      gap: 0 0.8rem;
      font-size: 0.875rem;
    }
    .tools {
      gap: 0.3rem;
    }
    .tools :global(.button) {
      font-size: 0.875rem;
    }
  }
  @media print {
    .screen,
    main {
      display: block;
      overflow: visible;
      height: auto;
    }
    header {
      display: none;
    }
  }
</style>
