<!-- All that decides the maze: its generator, size and seed, its loops and costs, and its start and goal. -->
<script lang="ts">
  import { byId, GENERATORS } from '../../../algorithms/catalogue';
  import { wholeNumber } from '../../../formats/fields';
  import { PERCENTAGE, SEED } from '../../../links/setup-parameters';
  import { MAX_SIDE, type Setup } from '../../../run/setup';
  import { newSeed } from '../../platform/new-seed';
  import Choice from '../controls/Choice.svelte';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import Tick from '../controls/Tick.svelte';
  import AlgorithmList from './AlgorithmList.svelte';
  import Places from './Places.svelte';

  interface Props {
    setup: Setup;
    onchange: (changes: Partial<Setup>) => void;
    /** For the loops and the costs. */
    ondecorate?: (changes: Partial<Setup>) => void;
    /** For the start, the goal and the root. */
    onplace?: (changes: Partial<Setup>) => void;
    maxSide?: number;
    hasGenerator?: boolean;
    hasRoot?: boolean;
    /** For a bare grid, which has only a size and a seed. */
    isGrid?: boolean;
    /** What to call a drawn maze. */
    drawnName?: string;
  }
  const {
    setup,
    onchange,
    ondecorate = onchange,
    onplace = onchange,
    maxSide = MAX_SIDE,
    hasGenerator = true,
    hasRoot = false,
    isGrid = false,
    drawnName = 'your own',
  }: Props = $props();

  const SIZES = ['5 × 5', '8 × 11', '12 × 18', '20 × 30', '48 × 48', '100 × 100', '300 × 300', '1000 × 1000'];
  const BRAIDS = [0, 25, 50, 100];

  const size = $derived(`${setup.rows} × ${setup.cols}`);
  const generator = $derived(byId(GENERATORS, setup.generator));
  const side = $derived(wholeNumber(1, maxSide));
  const sidesOf = (text: string): number[] => text.split(' × ').map(Number);
</script>

<Menu
  label="Maze"
  value="{setup.drawn ? drawnName : hasGenerator ? generator.name.replace('Recursive ', '') : 'grid'}, {size}"
  wide
>
  <div class="settings">
    {#if setup.drawn}
      <p class="warning whole">
        A generator, another size or a new maze replaces your own. The browser’s Back returns to it.
      </p>
    {/if}
    {#if hasGenerator}
      <div class="whole" role="group" aria-label="Generator">
        <AlgorithmList
          algorithms={GENERATORS}
          chosen={setup.drawn ? [] : [generator.id]}
          onchoose={(id) => onchange({ generator: id })}
        />
      </div>
    {/if}
    <div class="part">
      <Choice
        label="Rows × columns"
        options={SIZES.filter((text) => sidesOf(text)[1] <= maxSide).map((text) => [text, text] as const)}
        value={size}
        onchange={(text) => {
          const [rows, cols] = sidesOf(text);
          onchange({ rows, cols });
        }}
      />
      <div class="row">
        <TextField label="Rows" text={setup.rows} field={side} onchange={(rows) => onchange({ rows })} />
        <TextField label="Columns" text={setup.cols} field={side} onchange={(cols) => onchange({ cols })} />
        <span class="hint">1 to {maxSide}</span>
      </div>
      <div class="row">
        {#if !setup.drawn}
          <TextField
            label="Seed"
            text={setup.seed}
            field={SEED}
            width="7.5em"
            onchange={(seed) => onchange({ seed })}
          />
        {/if}
        <button class="button" title="N" onclick={() => onchange({ seed: newSeed(setup.seed) })}>
          New maze
        </button>
      </div>
      {#if !setup.drawn}<p class="hint">One generator, size and seed always give the same maze.</p>{/if}
    </div>
    <div class="part" hidden={isGrid}>
      {#if !setup.drawn}
        <div class="row loops">
          <Choice
            label="Dead ends to open into loops"
            options={BRAIDS.map((braid) => [braid, braid === 0 ? 'none' : `${braid}%`] as const)}
            value={setup.braid}
            onchange={(braid) => ondecorate({ braid })}
          />
          <TextField
            label="Other %"
            text={setup.braid}
            field={PERCENTAGE}
            width="3.2em"
            onchange={(braid) => ondecorate({ braid })}
          />
        </div>
        <Tick
          label="Scatter costs over the passages"
          isOn={setup.costs}
          onchange={(costs) => ondecorate({ costs })}
        />
      {/if}
      <Places {setup} {hasRoot} onchange={onplace} />
    </div>
  </div>
</Menu>

<style>
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr));
    gap: 0.6rem 1.5rem;
    width: 50em;
    max-width: 100%;
  }

  .whole {
    grid-column: 1 / -1;
  }

  .part {
    display: grid;
    align-content: start;
    gap: 0.5rem;
  }

  .loops :global(.button) {
    padding: 0 0.45rem;
  }

  .loops {
    align-items: end;
  }

  .loops > :global(div) {
    flex: 0 1 14.5em;
  }
</style>
