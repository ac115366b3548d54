<!-- One trait in full, above the means of them all. -->
<script lang="ts">
  import { summarise } from '../../../teaching/lab/distributions';
  import { barTable } from '../../../teaching/lab/tables';
  import { TRAIT_IDS, TRAITS, traitTitle } from '../../../teaching/lab/traits';
  import { nameOf, formatTenths } from '../../../teaching/lab/wording';
  import Choice from '../../parts/controls/Choice.svelte';
  import Table from '../../parts/controls/Table.svelte';
  import DataTable from './DataTable.svelte';
  import Histograms from './Histograms.svelte';
  import type { Experiment } from './experiment.svelte';

  const { experiment }: { experiment: Experiment } = $props();
  const { surveys, link } = $derived(experiment);
</script>

<div class="card plot">
  <div class="row">
    <Choice
      compact
      label="Measure"
      options={TRAIT_IDS.map((id) => [id, TRAITS[id].name] as const)}
      value={link.trait}
      onchange={(trait) => experiment.change({ trait })}
    />
  </div>
  <p>
    {TRAITS[link.trait].about}
    <span class="hint">Choose {link.asTable ? 'a seed' : 'a bar'} to open one of those mazes.</span>
  </p>
  {#if link.asTable}
    <DataTable label="The bars as figures" table={barTable(surveys, link.trait)} />
  {:else}
    <Histograms {surveys} trait={link.trait} />
  {/if}
</div>

<div>
  <Table
    label="Means and standard deviations"
    columns={['Mean ± standard deviation', ...TRAIT_IDS.map(traitTitle)]}
    rows={surveys}
    isLit={(_, column) => TRAIT_IDS[column - 1] === link.trait}
  >
    {#snippet entry(survey, column)}{#if column === 0}<span class="entry">
          {nameOf(survey)}
        </span>{:else}{const { mean, deviation } = $derived(summarise(survey.values[TRAIT_IDS[column - 1]]))}
        <span class="entry">
          {formatTenths(mean)} <small>± {formatTenths(deviation)}</small>
        </span>{/if}{/snippet}
  </Table>
</div>

<style>
  .plot {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.6rem 0.9rem;
  }
  .plot :global(.row.compact) {
    flex-wrap: wrap;
  }

  .entry {
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
