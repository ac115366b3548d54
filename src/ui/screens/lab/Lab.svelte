<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { writeLabLink, type LabView } from '../../../teaching/lab/lab-link';
  import { censusTable, csvOf, mapTable, sampleTable, type DataSet } from '../../../teaching/lab/tables';
  import Alert from '../../parts/controls/Alert.svelte';
  import Choice from '../../parts/controls/Choice.svelte';
  import Handover from '../../parts/controls/Handover.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import Share from '../../parts/files/Share.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import CensusView from './CensusView.svelte';
  import LabToolbar from './LabToolbar.svelte';
  import MapsView from './MapsView.svelte';
  import MeasuresView from './MeasuresView.svelte';
  import Progress from './Progress.svelte';
  import { Experiment } from './experiment.svelte';

  const { query }: { query: string } = $props();

  const VIEWS: [LabView, string][] = [
    ['measures', 'Distributions'],
    ['routes', 'Where solutions run'],
    ['distance', 'Distance from a corner'],
    ['census', 'All 192 of 3 × 3'],
  ];

  const experiment = new Experiment(untrack(() => query));
  onDestroy(() => experiment.work.cancel());
  const { link, results, surveys, censuses } = $derived(experiment);

  keepAddress(() => writeLabLink(link));

  function data(): DataSet {
    if (link.view === 'census') return censusTable(censuses);
    return link.view === 'measures' ? sampleTable(surveys) : mapTable(surveys, link.view);
  }
</script>

<Screen title="Bias lab" section="/lab">
  {#snippet tools()}<Share links={() => ({ hash: writeLabLink(link) })} />{/snippet}
  <h1 class="visually-hidden">Bias lab</h1>
  <LabToolbar {experiment} />
  <Alert messages={experiment.linkProblems} ondismiss={() => (experiment.linkProblems = [])} />
  <Alert messages={[experiment.sizeError, experiment.failure].filter((text) => text !== null)} />

  <div class="row views">
    <Choice
      compact
      label="View"
      options={VIEWS}
      value={link.view}
      onchange={(view) => experiment.change({ view })}
    />
    <div class="row">
      <Choice
        compact
        label="Show as"
        options={[
          [false, 'Plot'],
          [true, 'Table'],
        ]}
        value={link.asTable}
        onchange={(asTable) => experiment.change({ asTable })}
      />
      {#if results.length > 0}
        {const file = $derived({ name: `mazewalk-${link.view}-${link.seed}.csv`, type: 'text/csv' })}
        <Menu label="CSV"><Handover what="CSV" writing={csvOf(data())} {file} /></Menu>
      {/if}
    </div>
  </div>

  <div class="results">
    {#if results.length > 0}
      {#if link.view === 'census'}
        <CensusView {experiment} />
      {:else if link.view === 'measures'}
        <MeasuresView {experiment} />
      {:else}
        <MapsView {surveys} map={link.view} asTable={link.asTable} />
      {/if}
    {/if}
  </div>

  {#snippet footer()}<Progress {experiment} />{/snippet}
</Screen>

<style>
  .views {
    flex: none;
    justify-content: space-between;
    min-height: 2.25rem;
    margin: 0.6rem var(--gutter) 0;
  }
  .views :global(.compact) {
    flex-wrap: wrap;
  }
  .views :global(.row.compact button) {
    min-height: 2rem;
    padding: 0 0.8rem;
    font-size: var(--text-control);
  }
  .results {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.5rem var(--gutter) 0.75rem;
  }
  @media (--phone) {
    .views :global(.row.compact button) {
      padding: 0 0.5rem;
      font-size: 0.8125rem;
    }
  }
</style>
