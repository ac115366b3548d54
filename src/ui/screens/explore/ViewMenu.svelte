<script lang="ts">
  import { untrack } from 'svelte';
  import { termsOf } from '../../../algorithms/terms';
  import { rampGradient } from '../../../drawing/pens/ramps';
  import { RAMP_NAMES, type RampName, type View } from '../../../drawing/view';
  import { defaultPhases } from '../../../run/phases';
  import Choice from '../../parts/controls/Choice.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import More from '../../parts/controls/More.svelte';
  import Tick from '../../parts/controls/Tick.svelte';
  import { usePalette } from '../../platform/theme';
  import MarkTicks from './MarkTicks.svelte';
  import PhaseTicks from './PhaseTicks.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const palette = $derived.by(usePalette());

  const FORM_NAMES: Record<View['form'], string> = {
    picture: 'Picture',
    rooms: 'Rooms',
    graph: 'Graph',
    beads: 'Beads',
    text: 'Text',
  };
  const RAMP_LABELS: Partial<Record<RampName, string>> = {
    viridis: 'mixed',
    magma: 'fire',
    hue: 'your own',
    none: 'none',
  };
  const USUAL_RAMPS: readonly RampName[] = ['blue', 'viridis', 'none'];

  const { view, grid } = $derived(exploration);
  const { forms, hasCompass } = $derived(exploration.kind);
  const shown = $derived(forms.includes(view.form) ? view.form : forms[0]);
  const hasOwnPhases = $derived(exploration.phases.join() !== defaultPhases(exploration.setup).join());

  let showsAllRamps = $state(false);
  const ramps = $derived([
    ...USUAL_RAMPS,
    ...RAMP_NAMES.filter((ramp) => !USUAL_RAMPS.includes(ramp) && (showsAllRamps || ramp === view.ramp)),
  ]);
</script>

<Menu label="View" side="right">
  {#if !exploration.isEditing}
    <Choice
      label="Show the {termsOf(grid).maze} as"
      options={forms.map((form) => [form, FORM_NAMES[form]] as const)}
      value={shown}
      onchange={(form) => exploration.show({ form })}
    />
  {/if}
  <div>
    <MarkTicks {exploration} />
    {#if hasCompass}<Tick
        label="Turn the maze so that the start is at the bottom left"
        isOn={view.turned}
        onchange={(turned) => exploration.show({ turned })}
      />{/if}
  </div>
  <div class="ramps" role="group" aria-label="Distance colours">
    <span class="caption">Distance colours, from near to far</span>
    {#each ramps as ramp (ramp)}
      <button class="button" aria-pressed={ramp === view.ramp} onclick={() => exploration.show({ ramp })}>
        {RAMP_LABELS[ramp] ?? ramp}<span
          class="swatch"
          style:background={rampGradient({ name: ramp, hue: view.hue }, palette)}
        ></span>
      </button>
    {/each}
    {#if view.ramp === 'hue'}
      <label class="row hint">
        Hue <input
          type="range"
          min="0"
          max="359"
          value={view.hue}
          oninput={({ currentTarget }) => exploration.show({ hue: currentTarget.valueAsNumber })}
        />
      </label>
    {/if}
  </div>
  <More label="More colours" bind:isOpen={showsAllRamps} />
  {#if !exploration.isWalking}<More label="Choose the phases" isOpen={untrack(() => hasOwnPhases)}>
      <PhaseTicks {exploration} />
    </More>{/if}
</Menu>

<style>
  .ramps {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }

  .caption,
  label {
    grid-column: 1 / -1;
  }

  .button {
    justify-content: space-between;
    padding: 0 0.45rem;
  }

  .swatch {
    flex: 0 1 2.75rem;
    height: 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.2rem;
  }

  input {
    flex: 1;
    height: 1.75rem;
  }
</style>
