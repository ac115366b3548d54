<!-- Hands over a text: as a download, by the clipboard, or failing both as text to select. -->
<script lang="ts">
  import { copyText, download } from '../../platform/host';

  interface Props {
    /** What it is, as in "Copy CSV". */
    what: string;
    /** Called only when the text is wanted, since it can be long. */
    text: () => string;
    /** Without this there is no download. */
    file?: { name: string; type: string };
  }
  const { what, text, file }: Props = $props();

  let isCopied = $state<boolean>();
</script>

<div class="row">
  {#if file}
    <button
      class="button primary"
      onclick={() => download(file.name, new Blob([text()], { type: file.type }))}
    >
      Download {what}
    </button>
  {/if}
  <button
    class="button"
    onclick={async () => (isCopied = await copyText(text()))}
    onpointerleave={() => (isCopied &&= undefined)}
  >
    {isCopied ? 'Copied' : `Copy ${what}`}
  </button>
  {#if file && isCopied !== false}<span class="hint">If no download starts, copy the text instead.</span>{/if}
</div>
{#if isCopied === false}
  <p class="hint" role="alert">
    This browser keeps the clipboard closed. The text is selected: press Ctrl+C or ⌘C.
  </p>
  <textarea
    readonly
    rows="4"
    wrap="off"
    aria-label="{what} text"
    {@attach (area) => {
      area.value = text();
      area.focus();
      area.select();
    }}></textarea>
{/if}
