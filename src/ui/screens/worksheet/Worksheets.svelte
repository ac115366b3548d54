<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../../algorithms/words';
  import type { Job } from '../../../graph/job';
  import { SEED } from '../../../links/setup-parameters';
  import type { Operation } from '../../../player/operation';
  import { CODE, linkToMaze } from '../../../teaching/worksheets/code';
  import { SHEET_KINDS } from '../../../teaching/worksheets/kinds';
  import { makeSheets, type Sheet } from '../../../teaching/worksheets/sheets';
  import {
    readWorksheetLink,
    VARIANTS,
    writeWorksheetLink,
  } from '../../../teaching/worksheets/worksheet-link';
  import Alert from '../../parts/controls/Alert.svelte';
  import Choice from '../../parts/controls/Choice.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import TextField from '../../parts/controls/TextField.svelte';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Share from '../../parts/files/Share.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { address } from '../../platform/address.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import { newSeed } from '../../platform/new-seed';
  import { Work } from '../../platform/work.svelte';
  import Page from './Page.svelte';

  const { query, problem }: { query: string; problem?: string } = $props();

  const SHEETS_AT_ONCE = 4;

  const link = readWorksheetLink(untrack(() => query));
  let problems = $state(untrack(() => (problem ? [problem] : link.problems)));
  let task = $state.raw(link.task);
  let variants = $state(link.variants);
  let seed = $state(link.seed);
  let hasKeys = $state(link.hasKeys);
  const hash = $derived(writeWorksheetLink({ task, variants, seed, hasKeys }));
  keepAddress(() => hash);

  let sheets = $state.raw<Sheet[]>([]);
  /** Sheets are added a few at a time, since laying out eighty pages at once would block the page. */
  async function layOut(found: Job<Sheet[]>, operation: Operation): Promise<void> {
    sheets = [];
    for (const sheet of await operation.run(found)) {
      sheets = [...sheets, sheet];
      if (sheets.length % SHEETS_AT_ONCE === 0)
        await operation.wait(new Promise((resolve) => setTimeout(resolve)));
    }
  }
  const work = new Work();
  $effect.pre(() => {
    const found = makeSheets(task, variants, seed);
    untrack(() => work.start((operation) => layOut(found, operation)));
    return () => work.cancel();
  });
  let isPrintWanted = $state(false);
  $effect(() => {
    if (!isPrintWanted || work.isBusy) return;
    isPrintWanted = false;
    print();
  });

  let variantsField: TextField<number>;
  let seedField: TextField<number>;

  /** While a field holds bad text, the sheets on screen are not the ones that were asked for. */
  function printAsTyped(): void {
    isPrintWanted = variantsField.settle() && seedField.settle();
  }
</script>

<svelte:body
  {@attach (body) => {
    body.classList.add('worksheets');
    return () => body.classList.remove('worksheets');
  }}
/>

<Screen title="Worksheets" section="/teach" long>
  {#snippet tools()}<Share links={() => ({ hash })} />{/snippet}
  <div class="settings">
    <h1 class="visually-hidden">Worksheets</h1>
    <div class="row toolbar">
      <Menu label="Task" value={task.name}>
        {#snippet children(close)}
          <Choice
            label="Task"
            options={SHEET_KINDS.map((option) => [option, option.name] as const)}
            value={task}
            onchange={(next) => (task = next)}
            ondone={close}
          />
        {/snippet}
      </Menu>
      <TextField
        bind:this={variantsField}
        label="Variants"
        text={variants}
        field={VARIANTS}
        width="3.25rem"
        onchange={(next) => (variants = next)}
      />
      <TextField
        bind:this={seedField}
        label="Seed"
        text={seed}
        field={SEED}
        width="7.5rem"
        onchange={(next) => (seed = next)}
      />
      <button class="button" onclick={() => (seed = newSeed(seed))}>New set</button>
      <label class="button"><input type="checkbox" bind:checked={hasKeys} /> Answer keys</label>
      <button class="button primary" onclick={printAsTyped}>Print</button>
    </div>
    <div class="row toolbar">
      <p class="hint">
        {counted(variants, 'sheet')}{hasKeys ? `, then ${counted(variants, 'key')}` : ''}, for A4 or Letter.
        Every variant has {task.criteria}.
      </p>
      <TextField
        label="Open a sheet code"
        text=""
        field={CODE}
        width="6.5rem"
        onchange={(setup) => address.go(linkToMaze(setup))}
      />
    </div>
    <WorkBar {work} label="Making the sheets" />
    <Alert messages={problems} ondismiss={() => (problems = [])} />
  </div>

  <div class="pages">
    {#each hasKeys ? [false, true] : [false] as isKey (isKey)}
      {#each sheets as sheet, index (sheet.code)}
        <Page {task} {sheet} variant={index + 1} {isKey} />
      {/each}
    {/each}
  </div>
</Screen>

<style>
  .settings {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  .row {
    column-gap: 0.75rem;
  }
  .hint {
    flex: 1 20rem;
  }
  .primary {
    margin-left: auto;
  }
  @media (--small) {
    .settings {
      position: static;
    }
  }
  @media screen {
    .pages {
      display: flex;
      flex: none;
      flex-wrap: wrap;
      justify-content: safe center;
      gap: 1rem;
      overflow-x: auto;
      padding: 1rem var(--gutter);
    }
  }
  @media print {
    /* Without this, Firefox ends with a blank page of the default kind. */
    :global(body.worksheets) {
      page: worksheet;
    }
    .settings {
      display: none;
    }
  }
</style>
