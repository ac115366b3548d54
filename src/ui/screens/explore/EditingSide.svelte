<!-- What stands beside a maze or a graph while it is edited. -->
<script lang="ts">
  import Choice from '../../parts/controls/Choice.svelte';
  import AdjacencyPanel from '../../parts/panels/AdjacencyPanel.svelte';
  import EstimatesVerdict from '../../parts/panels/EstimatesVerdict.svelte';
  import Narration from '../../parts/panels/Narration.svelte';
  import { editorOf } from './Editors.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const { editor, playback, panel } = $derived(exploration);
  const parts = $derived(editorOf(exploration));
  const tool = $derived(parts.tool(exploration));
  const tabs = $derived([
    ['code', parts.panelTitle],
    ['list', 'Adjacency list'],
    ['matrix', 'Matrix'],
  ] as const);
</script>

<div class="side">
  <p class="help"><b>{tool.name}.</b> {tool.help}</p>
  {#if editor.refusal}<p class="warning" role="alert">{editor.refusal}</p>{/if}
  <Choice
    compact
    label="The panel shows"
    options={tabs}
    value={exploration.showsAdjacency ? panel : 'code'}
    onchange={(next) => (exploration.panel = next)}
  />
  {#if panel === 'list' || panel === 'matrix'}
    <section class="card" aria-label="Adjacency">
      <AdjacencyPanel form={panel} frame={playback.frame} pointing={exploration} />
    </section>
  {:else}
    {@render parts.panel(exploration)}
  {/if}
  <EstimatesVerdict setup={exploration.setup} />
  <div class={parts.hidesOpening && playback.frame.position === 0 ? 'visually-hidden' : 'help'}>
    <Narration {playback} />
  </div>
</div>

<style>
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    overflow-y: auto;
    padding-top: 0.45rem;
  }

  .side > :global(*) {
    flex: none;
  }

  .side > section {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 0.35rem;
    min-height: 12rem;
    max-height: 30rem;
    padding: 0.45rem 0;
  }

  .help {
    font-size: 1.1875rem;
    line-height: 1.3;
  }

  @media (--small) {
    .help {
      font-size: 1rem;
    }
  }
</style>
