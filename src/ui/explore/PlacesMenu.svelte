<script lang="ts">
  import { placeIn, placesIn } from '../../formats/setup-parameters';
  import type { Cell } from '../../maze/grid';
  import { cellName, locate, PRESET_NAMES, type Preset } from '../../maze/places';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { Exploration, PlaceRole } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const DOTS: Record<Preset, { cx: number; cy: number }> = {
    'top-left': { cx: 6, cy: 6 },
    'top-right': { cx: 14, cy: 6 },
    centre: { cx: 10, cy: 10 },
    'bottom-left': { cx: 6, cy: 14 },
    'bottom-right': { cx: 14, cy: 14 },
  };

  const { grid, start, goals, root } = $derived(exploration.playback.timeline.plan);
  const names = (cells: readonly Cell[]): string => cells.map((cell) => cellName(grid, cell)).join(', ');
</script>

{#snippet presets(role: PlaceRole, cells: readonly Cell[])}
  {#each PRESET_NAMES as preset (preset)}
    {const name = $derived(`Put the ${role} at the ${preset.replace('-', ' ')}`)}
    <button
      class="button preset"
      aria-label={name}
      title={name}
      aria-pressed={cells.includes(locate(grid, preset))}
      onclick={() => exploration.place(role, [preset])}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <rect x="1" y="1" width="18" height="18" rx="2" fill="none" stroke="currentColor" />
        <circle r="2.75" fill="currentColor" {...DOTS[preset]} />
      </svg>
    </button>
  {/each}
{/snippet}

<Menu label="Start, goal, root">
  <div class="row">
    <TextField
      label="Start"
      text={names([start])}
      field={placeIn(grid)}
      onchange={(place) => exploration.place('start', [place])}
    />
    {@render presets('start', [start])}
  </div>
  <div class="row">
    <TextField
      label="Goal"
      text={names(goals)}
      field={placesIn(grid)}
      onchange={(places) => exploration.place('goal', places)}
    />
    {@render presets('goal', goals)}
  </div>
  <div class="row">
    <TextField
      label="Root"
      text={names([root])}
      field={placeIn(grid)}
      onchange={(place) => exploration.place('root', [place])}
    />
    {@render presets('root', [root])}
  </div>
  <p class="hint">
    The root is where Find A begins; until you move it, it follows the start. You can also click a cell, or
    drag a marker.
  </p>
</Menu>

<style>
  .row {
    --label-width: 2.4rem;
    gap: 0.3rem;
  }
  .preset {
    padding: 0;
  }
  svg {
    width: 1.25rem;
  }
  p {
    max-width: 20rem;
  }
</style>
