<script lang="ts">
  import { byId, GENERATORS } from '../../../algorithms/catalogue';
  import type { Setup } from '../../../run/setup';
  import Menu from '../controls/Menu.svelte';
  import AlgorithmList from './AlgorithmList.svelte';

  const { setup, onchange }: { setup: Setup; onchange: (changes: Partial<Setup>) => void } = $props();
</script>

<Menu
  label="Carve"
  value={setup.drawn ? 'your own' : byId(GENERATORS, setup.generator).name.replace('Recursive ', '')}
  wide
>
  {#snippet children(close)}
    <AlgorithmList
      algorithms={GENERATORS}
      chosen={setup.drawn ? [] : [setup.generator]}
      onchoose={(generator) => {
        onchange({ generator });
        close();
      }}
    />
  {/snippet}
</Menu>
