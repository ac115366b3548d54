<!-- A search's estimate, and its weight if it takes one. -->
<script lang="ts">
  import { ESTIMATE_WORDS, MAX_WEIGHT, nameWithAim, type Aim } from '../../../algorithms/aim';
  import type { Solver } from '../../../algorithms/algorithm';
  import { ESTIMATES, type EstimateName } from '../../../maze/goals';
  import Choice from '../controls/Choice.svelte';

  interface Props {
    solver: Solver;
    aim: Aim;
    /** A graph has a table of estimates of its own. */
    hasTable: boolean;
    onchange: (aim: Aim) => void;
  }

  const { solver, aim, hasTable, onchange }: Props = $props();

  const TABLE_OR_NOT = [
    ['moves', ESTIMATE_WORDS.table.name],
    ['zero', ESTIMATE_WORDS.zero.name],
  ] as const;

  const weights = $derived(
    [...new Set([1, 1.5, 2, 3, 5, MAX_WEIGHT, aim.weight])].sort((one, other) => one - other),
  );
</script>

{#if solver.aiming}
  <div class="row" role="group" aria-label="The aim of {nameWithAim(solver.name, aim)}">
    <Choice
      label="{solver.shortName}: estimate (heuristic)"
      options={hasTable
        ? TABLE_OR_NOT
        : ESTIMATES.map((estimate) => [estimate as EstimateName, ESTIMATE_WORDS[estimate].name] as const)}
      value={hasTable && aim.estimate !== 'zero' ? 'moves' : aim.estimate}
      onchange={(estimate) => onchange({ estimate, weight: aim.weight })}
    />
    {#if solver.aiming.takesWeight && aim.estimate !== 'zero'}
      <Choice
        label="Multiplied by a weight of"
        options={weights.map((weight) => [weight, `${weight}`] as const)}
        value={aim.weight}
        onchange={(weight) => onchange({ estimate: aim.estimate, weight })}
      />
    {/if}
  </div>
{/if}

<style>
  .row > :global(*) {
    flex: 1 1 18em;
  }
</style>
