<script lang="ts">
  import { wholeNumber } from '../../../formats/fields';
  import { MAX_COST } from '../../../maze/maze';
  import Menu from '../controls/Menu.svelte';
  import { isForDialogOrField } from '../controls/shortcuts';
  import TextField from '../controls/TextField.svelte';
  import { TOOLS, type Editor, type Tool } from './editor.svelte';

  interface Props {
    editor: Editor;
    tools?: readonly Tool[];
    ondone?: () => void;
  }
  const { editor, tools = Object.keys(TOOLS) as Tool[], ondone }: Props = $props();

  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isForDialogOrField(event) || (key !== 'z' && key !== 'y'))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  }
</script>

<svelte:window onkeydown={undoByKey} />

<div class="row toolbar">
  <div class="row tools" role="group" aria-label="Tool">
    {#each tools as tool (tool)}
      <button class="button" aria-pressed={tool === editor.tool} onclick={() => (editor.tool = tool)}>
        {TOOLS[tool].name}
      </button>
    {/each}
  </div>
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
  <button
    class="button"
    title="Ctrl+Z"
    data-repeats
    aria-disabled={!editor.history.canUndo}
    onclick={() => editor.undo()}
  >
    Undo
  </button>
  <button
    class="button"
    title="Ctrl+Y"
    data-repeats
    aria-disabled={!editor.history.canRedo}
    onclick={() => editor.redo()}
  >
    Redo
  </button>
  {#if ondone}<button class="button primary done" onclick={ondone}>Done</button>{/if}
</div>

<style>
  .tools {
    gap: 0.2rem;
    margin-right: 0.75rem;
  }
  @media (--phone) {
    .tools {
      display: contents;
    }
  }
  .done {
    margin-left: auto;
    min-width: 4rem;
    font-weight: 600;
  }
</style>
