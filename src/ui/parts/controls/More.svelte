<!-- Folds away the rarer controls of a menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    isOpen?: boolean;
    children?: Snippet;
  }
  let { label, isOpen = $bindable(false), children }: Props = $props();
</script>

<button aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  <Icon name={isOpen ? 'open' : 'forward'} />{label}
</button>
{#if isOpen}{@render children?.()}{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    width: fit-content;
    min-height: 1.75rem;
    padding: 0;
    color: var(--muted);
    font-size: var(--text-control);
    text-align: left;
  }

  button:hover {
    color: var(--ink);
  }
</style>
