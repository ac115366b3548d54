<script lang="ts">
  import { wholeNumber } from '../../../formats/fields';
  import { MAX_COST } from '../../../maze/maze';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';
  import EditBar from './EditBar.svelte';
  import { TOOLS, type Editor, type Tool } from './editor.svelte';

  interface Props {
    editor: Editor;
    tools?: readonly Tool[];
    ondone?: () => void;
  }
  const { editor, tools = Object.keys(TOOLS) as Tool[], ondone }: Props = $props();
</script>

<EditBar
  {editor}
  tools={tools.map((tool) => [tool, TOOLS[tool].name] as const)}
  bind:tool={() => editor.tool, (tool) => (editor.tool = tool)}
  {ondone}
>
  {#if editor.tool === 'cost'}
    <TextField
      label="Cost"
      text={editor.cost}
      field={wholeNumber(1, MAX_COST)}
      width="3rem"
      onchange={(cost) => (editor.cost = cost)}
    />
  {/if}
  <Menu label="Begin again">
    {#snippet children(close)}
      <div class="row">
        {#each [true, false] as isEmpty (isEmpty)}
          <button
            class="button"
            onclick={() => {
              editor.startOver(isEmpty);
              editor.tool = isEmpty ? 'wall' : 'dig';
              close();
            }}
          >
            {isEmpty ? 'Empty grid' : 'Full grid'}
          </button>
        {/each}
      </div>
      <p class="hint">
        With no inner walls, or with all of them. For another size, choose it before you edit.
      </p>
    {/snippet}
  </Menu>
</EditBar>
