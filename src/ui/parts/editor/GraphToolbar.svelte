<script lang="ts">
  import { EDGE_COST } from '../../../formats/graphs/fields';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import EditBar from './EditBar.svelte';
  import { GRAPH_TOOLS, type GraphEditor } from './graph-editor.svelte';

  const { editor, ondone }: { editor: GraphEditor; ondone: () => void } = $props();

  const tools = Object.entries(GRAPH_TOOLS).map(
    ([tool, { name }]) => [tool as GraphEditor['tool'], name] as const,
  );
</script>

<EditBar
  editor={editor.editor}
  {tools}
  bind:tool={() => editor.tool, (tool) => (editor.tool = tool)}
  {ondone}
>
  {#if editor.tool === 'edge'}
    <TextField
      label="Weight"
      text={editor.weight}
      field={EDGE_COST}
      onchange={(weight) => (editor.weight = weight)}
    />
  {/if}
  <Menu label="Arrange">
    {#snippet children(close)}
      <button
        class="button"
        onclick={() => {
          editor.layOutAfresh();
          close();
        }}
      >
        Lay it out afresh
      </button>
      <button
        class="button"
        onclick={() => {
          editor.sortByName();
          close();
        }}
      >
        Order the vertices by name
      </button>
      <p class="hint">Their order is that of the tables, and it breaks ties.</p>
    {/snippet}
  </Menu>
</EditBar>
