<!-- While it is mounted, this is printed in place of the whole screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  /** Of two sheets, the one that was asked for first stays in front. */
  function moveToBody(sheet: Element): () => void {
    if (document.querySelector('body > .printed')) sheet.remove();
    else document.body.prepend(sheet);
    return () => sheet.remove();
  }
</script>

<div hidden>
  <article class="printed" data-theme="light" {@attach moveToBody}>{@render children()}</article>
</div>

<style>
  .printed {
    display: none;
  }

  @media print {
    .printed {
      display: block;
      color: #000;
    }

    :global(.printed ~ *) {
      display: none !important;
    }
  }
</style>
