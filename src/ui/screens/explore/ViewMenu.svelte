<script lang="ts">
  import { rampGradient } from '../../../drawing/ramps';
  import { RAMP_NAMES } from '../../../drawing/view';
  import Choice from '../../parts/controls/Choice.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import { paletteOf } from '../../platform/palette';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const FORMS = [
    ['picture', 'Picture'],
    ['beads', 'Beads'],
    ['text', 'Text'],
  ] as const;
  const NUMBERS = [
    [true, 'Where they fit'],
    [false, 'Hidden'],
  ] as const;

  const TURNS = [
    [false, 'North at the top'],
    [true, 'Start at the bottom left'],
  ] as const;

  const { view } = $derived(exploration);
</script>

{#if exploration.mode !== 'edit'}<Choice
    compact
    label="Show the maze as"
    options={FORMS}
    value={view.form}
    onchange={(form) => exploration.show({ form })}
  />{/if}
<Menu label="Look">
  <div class="ramps" role="group" aria-label="Distance colours">
    <span class="caption">Distance colours, from near to far</span>
    {#each RAMP_NAMES as ramp (ramp)}
      <button class="button" aria-pressed={ramp === view.ramp} onclick={() => exploration.show({ ramp })}>
        {ramp}<span class="swatch" style:background={rampGradient(ramp, paletteOf())}></span>
      </button>
    {/each}
  </div>
  <Choice
    label="Distance numbers"
    options={NUMBERS}
    value={view.numbers}
    onchange={(numbers) => exploration.show({ numbers })}
  />
  <Choice
    label="Turn the picture"
    options={TURNS}
    value={view.turned}
    onchange={(turned) => exploration.show({ turned })}
  />
</Menu>

<style>
  .ramps {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
  .caption {
    grid-column: 1 / -1;
  }
  .button {
    justify-content: space-between;
    text-transform: capitalize;
  }
  .swatch {
    width: 4.5rem;
    height: 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.2rem;
  }
</style>
