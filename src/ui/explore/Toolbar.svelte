<!-- The setup, in the order in which a run uses it. -->
<script lang="ts">
  import { byId, GENERATORS } from '../../algorithms/catalogue';
  import { MAX_SIDE } from '../../algorithms/setup';
  import { PERCENTAGE, SEED, SIDE } from '../../formats/setup-parameters';
  import Choice from '../controls/Choice.svelte';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import AlgorithmList from './AlgorithmList.svelte';
  import type { Exploration } from './exploration.svelte';
  import PlacesMenu from './PlacesMenu.svelte';
  import SolverMenu from './SolverMenu.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const SIZES = ['5 × 5', '8 × 11', '12 × 18', '20 × 30', '48 × 48', '100 × 150', '300 × 300'];
  const BRAIDS = [0, 25, 50, 100];

  const { setup } = $derived(exploration);
  const size = $derived(`${setup.rows} × ${setup.cols}`);
  const braidName = (braid: number): string => (braid === 0 ? 'none' : `${braid}%`);
</script>

<div class="row toolbar">
  <Menu label="Carve" value={setup.drawn ? 'drawn by hand' : byId(GENERATORS, setup.generator).name}>
    {#snippet children(close)}
      <AlgorithmList
        algorithms={GENERATORS}
        chosen={setup.drawn ? '' : setup.generator}
        onchoose={(generator) => {
          exploration.change({ generator });
          close();
        }}
      />
    {/snippet}
  </Menu>

  <Menu label="Size" value={size}>
    {#snippet children(close)}
      <Choice
        label="Rows × columns"
        options={SIZES.map((text) => [text, text] as const)}
        value={size}
        onchange={(text) => {
          const [rows, cols] = text.split(' × ').map(Number);
          exploration.change({ rows, cols });
          close();
        }}
      />
      <div class="row">
        <TextField
          label="Rows"
          text={setup.rows}
          field={SIDE}
          onchange={(rows) => exploration.change({ rows })}
        />
        <TextField
          label="Columns"
          text={setup.cols}
          field={SIDE}
          onchange={(cols) => exploration.change({ cols })}
        />
        <span class="hint">1 to {MAX_SIDE}</span>
      </div>
    {/snippet}
  </Menu>

  {#if !setup.drawn}<Menu label="Seed" value={String(setup.seed)}>
      <div class="row">
        <TextField
          label="Seed"
          text={setup.seed}
          field={SEED}
          width="8rem"
          onchange={(seed) => exploration.change({ seed })}
        />
      </div>
      <p class="hint">The same generator, size and seed always give the same maze.</p>
    </Menu>{/if}

  <button class="button" onclick={() => exploration.newMaze()}>New maze</button>

  {#if !setup.drawn}<Menu label="Loops" value={braidName(setup.braid)}>
      {#snippet children(close)}
        <Choice
          label="Dead ends to open into loops"
          options={BRAIDS.map((braid) => [braid, braidName(braid)] as const)}
          value={setup.braid}
          onchange={(braid) => {
            exploration.braid(braid);
            close();
          }}
        />
        <div class="row">
          <TextField
            label="Percentage"
            text={setup.braid}
            field={PERCENTAGE}
            onchange={(braid) => exploration.braid(braid)}
          />
        </div>
      {/snippet}
    </Menu>{/if}

  <SolverMenu {exploration} />
  <PlacesMenu {exploration} />
</div>

<style>
  .toolbar {
    gap: 0.4rem;
    padding: 0.6rem var(--gutter) 0;
  }
  @media (max-width: 1100px) {
    .toolbar :global(.button) {
      font-size: 0.875rem;
    }
  }
</style>
