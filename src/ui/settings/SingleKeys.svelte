<script lang="ts">
  import Choice from '../controls/Choice.svelte';
  import { settings } from './settings.svelte';

  const OPTIONS = [
    [true, 'On'],
    [false, 'Off'],
  ] as const;
</script>

<Choice
  label="Single-key shortcuts"
  options={OPTIONS}
  value={settings.chosen.singleKeys}
  onchange={(singleKeys) => settings.change({ singleKeys })}
/>
<p class="hint">
  When they are off, letters, digits, signs and Space do nothing. The arrows, Home, End and the Page keys
  still work.
</p>
