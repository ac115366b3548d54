<!-- Hands over a CSV file: as a download, by the clipboard, or failing both as text to select. -->
<script lang="ts">
  import Menu from '../controls/Menu.svelte';
  import { copyText, download } from '../host';

  /** `text` is called only when it is wanted, since it can be long. */
  const { name, text }: { name: string; text: () => string } = $props();

  let isCopied = $state<boolean>();
</script>

<Menu label="CSV">
  <div class="row">
    <button class="button primary" onclick={() => download(name, new Blob([text()], { type: 'text/csv' }))}>
      Download CSV
    </button>
    <button class="button" onclick={async () => (isCopied = await copyText(text()))}>
      {isCopied ? 'Copied' : 'Copy CSV'}
    </button>
  </div>
  {#if isCopied === false}
    <p class="hint" role="alert">
      This browser keeps the clipboard closed. The text is selected: press Ctrl+C or ⌘C.
    </p>
    <textarea
      readonly
      rows="6"
      wrap="off"
      aria-label="CSV text"
      {@attach (area) => {
        area.value = text();
        area.focus();
        area.select();
      }}></textarea>
  {:else}
    <p class="hint">If no download starts, copy the text instead.</p>
  {/if}
</Menu>
