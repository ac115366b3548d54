<script lang="ts">
  import { settings } from '../../platform/settings.svelte';
  import Choice from '../controls/Choice.svelte';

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
