<!-- The frame of every screen: the bar above, the content, and the player below if there is one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    tools?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }
  const { title, tools, footer, children }: Props = $props();
</script>

<svelte:head><title>{title} · Mazewalk</title></svelte:head>

<div class="screen">
  <header>
    <span class="brand">Mazewalk</span>
    <h1>{title}</h1>
    <div class="row tools">{@render tools?.()}</div>
  </header>
  <main>{@render children()}</main>
  {#if footer}<footer>{@render footer()}</footer>{/if}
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
    gap: 0.25rem 2rem;
    min-height: 3rem;
    padding: 0.3rem var(--gutter);
    border-bottom: 1px solid var(--rule);
  }
  .brand {
    font-size: 1.1875rem;
    font-weight: 700;
  }
  h1 {
    font-size: 1rem;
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
</style>
