<script lang="ts">
  import { EDGE_COST } from '../../../formats/graphs/fields';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import Tick from '../controls/Tick.svelte';
  import EditBar from './EditBar.svelte';
  import { GRAPH_TOOLS, type GraphEditor } from './graph-editor.svelte';

  const { editor, ondone }: { editor: GraphEditor; ondone: () => void } = $props();

  const actions = {
    'Lay out the graph again': () => editor.layOutAgain(),
    'Order the vertices by name': () => editor.sortByName(),
  };
</script>

<EditBar {editor} tools={GRAPH_TOOLS} {ondone}>
  {#if editor.tool === 'edge'}
    <TextField
      label="Weight"
      text={editor.weight}
      field={EDGE_COST}
      hasDecimals
      onchange={(weight) => (editor.weight = weight)}
    />
    <Tick label="One-way" isOn={editor.isOneWay} onchange={(isOn) => (editor.isOneWay = isOn)} />
  {:else if editor.graph.isDirected}
    <button class="button" onclick={() => editor.makeAllTwoWay()}>Make all two-way</button>
  {/if}
  <Menu label="Arrange" {actions}>
    <p class="hint">Tables list the vertices in their order, and searches use it to break ties.</p>
  </Menu>
</EditBar>
