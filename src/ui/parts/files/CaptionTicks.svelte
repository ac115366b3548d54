<!-- What goes under an exported picture. -->
<script lang="ts">
  import type { Captions } from '../../../drawing/stills/still';
  import Tick from '../controls/Tick.svelte';

  let { captions = $bindable() }: { captions: Captions } = $props();

  const LABELS: [keyof Captions, string][] = [
    ['sentence', 'With its sentence'],
    ['list', 'With its queue or stack'],
    ['legend', 'With its legend'],
  ];
</script>

<div class="ticks">
  {#each LABELS as [part, label] (part)}
    <Tick
      {label}
      isOn={captions[part] ?? false}
      onchange={(isOn) => (captions = { ...captions, [part]: isOn })}
    />
  {/each}
</div>
