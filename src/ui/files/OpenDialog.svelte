<script lang="ts">
  import { quoted } from '../formats/fields';
  import Dialog from './controls/Dialog.svelte';
  import { opener } from './opener.svelte';
</script>

{#if opener.refusal}
  <Dialog title="{quoted(opener.refusal.name)} cannot be opened" onclose={() => (opener.refusal = undefined)}>
    <p role="alert">{opener.refusal.reason}</p>
    <p class="hint">Nothing here has changed. Mend the file, and open it again.</p>
  </Dialog>
{/if}

<style>
  p {
    max-width: 34rem;
    overflow-wrap: anywhere;
  }
</style>
