<!-- Edits what joins two vertices: which way it goes, and its weight or its weight each way. -->
<script lang="ts">
  import { EDGE_COST } from '../../../formats/graphs/fields';
  import type { Cell } from '../../../graph/graph';
  import { costsBetween, type Costs } from '../../../graph/graph-edits';
  import type { NamedGraph } from '../../../graph/named-graph';
  import Icon from '../controls/Icon.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { GraphEditor } from './graph-editor.svelte';

  const { editor, own, other }: { editor: GraphEditor; own: Cell; other: Cell } = $props();

  const name = $derived(editor.graph.nameOf(other));
  const { there, back } = $derived(costsBetween(editor.graph, own, other));
  /** Two equal weights are a two-way edge, but their fields stay apart until the graph next changes. */
  let splitIn = $state.raw<NamedGraph>();
  const way = $derived.by(() => {
    if (back === undefined) return 'to';
    if (there === undefined) return 'from';
    return splitIn === editor.graph || there !== back ? 'each' : 'both';
  });

  function choose(next: string): void {
    const cost = there ?? back;
    const costs: Record<string, Costs> = {
      both: { there: cost, back: cost },
      to: { there: cost },
      from: { back: back ?? there },
      each: { there: cost, back: back ?? there },
    };
    editor.direct(own, other, costs[next]);
    splitIn = next === 'each' ? editor.graph : undefined;
  }
</script>

<li class="row">
  <select
    class="button"
    aria-label="Direction of the edge with {name}"
    value={way}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    <option value="both">Two-way</option>
    <option value="to">One-way, out</option>
    <option value="from">One-way, in</option>
    <option value="each">Each way</option>
  </select>
  <div class="row weights">
    {#if there !== undefined}
      <TextField
        label="Weight to {name}"
        text={there}
        field={EDGE_COST}
        width="4rem"
        hasDecimals
        onchange={(cost) => editor.connect(own, other, { there: cost, back: way === 'both' ? cost : back })}
      />
    {/if}
    {#if back !== undefined && way !== 'both'}
      <TextField
        label="Weight from {name}"
        text={back}
        field={EDGE_COST}
        width="4rem"
        hasDecimals
        onchange={(cost) => editor.connect(own, other, { there, back: cost })}
      />
    {/if}
  </div>
  <button
    class="button quiet"
    aria-label="Delete the edge {way === 'from' ? 'from' : 'to'} {name}{way === 'each' ? ' and back' : ''}"
    onclick={() => editor.connect(own, other, {})}
  >
    <Icon name="close" />
  </button>
</li>

<style>
  li {
    flex-wrap: nowrap;
    align-items: flex-start;
    gap: 0.35rem;
  }

  select {
    flex: none;
  }

  .weights {
    flex: 1;
    justify-content: flex-end;
    gap: 0.35rem;
  }
</style>
