<!-- Modal for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog
  class="card"
  aria-label={title}
  bind:this={dialog}
  {onclose}
  onclick={({ target }) => target === dialog && dialog.close()}
>
  <div class="content">
    <div class="heading">
      <h2>{title}</h2>
      <button class="button quiet" aria-label="Close" onclick={() => dialog.close()}>
        <Icon name="close" />
      </button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    padding: 0;
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: rgb(30 34 46 / 0.45);
  }
  .content {
    display: grid;
    gap: 0.75rem;
    padding: 1rem 1.5rem 1.5rem;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2rem;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
