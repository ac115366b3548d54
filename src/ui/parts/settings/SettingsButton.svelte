<script lang="ts">
  import { settings } from '../../platform/settings.svelte';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import OfflineCopy from './OfflineCopy.svelte';
  import SingleKeys from './SingleKeys.svelte';

  const THEMES = [
    ['system', 'Same as my device'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ] as const;

  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}>Settings</button>

{#if isOpen}
  <Dialog title="Settings" width="26rem" onclose={() => (isOpen = false)}>
    <Choice
      label="Theme"
      options={THEMES}
      value={settings.chosen.theme}
      onchange={(theme) => settings.change({ theme })}
    />
    <p class="hint">High contrast and reduced motion follow your device’s settings.</p>
    <SingleKeys />
    <div class="row"><OfflineCopy /></div>
  </Dialog>
{/if}
