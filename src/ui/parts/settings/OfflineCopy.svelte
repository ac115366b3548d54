<script lang="ts">
  import { download } from '../../platform/host';
  import { pageSource } from '../../platform/page-source';

  const isFramed = window.top !== window;
  let hasTried = $state(false);

  function save(): void {
    download('mazewalk.html', new Blob([pageSource()], { type: 'text/html' }));
    hasTried = true;
  }
</script>

<!-- The development server's page is not one file. -->
<button class="button" disabled={import.meta.env.DEV} onclick={save}>Download for offline use</button>
<span class="hint">The file runs on a computer, but not on an iPad or iPhone.</span>
{#if hasTried && isFramed}
  <span class="hint" role="alert">If no download starts, open Mazewalk in a tab of its own.</span>
{/if}
