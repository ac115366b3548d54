<!-- What stands beside a maze or a graph while it is edited. -->
<script lang="ts">
  import { isGraph } from '../../../maze/named-graph';
  import Choice from '../../parts/controls/Choice.svelte';
  import Findings from '../../parts/editor/Findings.svelte';
  import VertexForm from '../../parts/editor/VertexForm.svelte';
  import { TOOLS } from '../../parts/editor/editor.svelte';
  import { GRAPH_TOOLS } from '../../parts/editor/graph-editor.svelte';
  import AdjacencyPanel from '../../parts/panels/AdjacencyPanel.svelte';
  import EstimatesVerdict from '../../parts/panels/EstimatesVerdict.svelte';
  import Narration from '../../parts/panels/Narration.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const { editor, graphEditor, playback, panel } = $derived(exploration);
  const { grid } = $derived(playback.timeline.plan);
  const tool = $derived(isGraph(grid) ? GRAPH_TOOLS[graphEditor.tool] : TOOLS[editor.tool]);
  const tabs = $derived([
    ['code', isGraph(grid) ? 'Vertex' : 'Facts'],
    ['list', 'Adjacency list'],
    ['matrix', 'Matrix'],
  ] as const);
</script>

<div class="side">
  <p class="help"><b>{tool.name}.</b> {tool.help}</p>
  {#if editor.obstacle}<p class="warning" role="alert">{editor.obstacle}</p>{/if}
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
  {:else if isGraph(grid)}
    <VertexForm editor={graphEditor} />
  {:else}
    <Findings {playback} />
  {/if}
  <EstimatesVerdict setup={exploration.setup} />
  <div class={isGraph(grid) && playback.frame.position === 0 ? 'visually-hidden' : 'help'}>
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
