<!-- One trait in full, above the means of them all. -->
<script lang="ts">
  import { summarize } from '../../../teaching/lab/statistics';
  import { barTable } from '../../../teaching/lab/tables';
  import { TRAIT_IDS, TRAITS, traitTitle } from '../../../teaching/lab/traits';
  import { nameOf, tenths } from '../../../teaching/lab/wording';
  import Choice from '../../parts/controls/Choice.svelte';
  import Scroller from '../../parts/controls/Scroller.svelte';
  import DataTable from './DataTable.svelte';
  import type { Experiment } from './experiment.svelte';
  import Histograms from './Histograms.svelte';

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
  <Scroller label="Means and standard deviations">
    <table>
      <thead>
        <tr class="caption">
          <th scope="col">Mean ± standard deviation</th>
          {#each TRAIT_IDS as id (id)}<th scope="col">{traitTitle(id)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each surveys as survey (survey.generator)}
          <tr>
            <th scope="row">{nameOf(survey)}</th>
            {#each TRAIT_IDS as id (id)}
              {const summary = $derived(summarize(survey.values[id]))}
              <td class={{ chosen: id === link.trait }}>
                {tenths(summary.mean)} <span>± {tenths(summary.deviation)}</span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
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

  tbody {
    white-space: nowrap;
  }
  td span {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .chosen {
    background: var(--lit);
  }
</style>
