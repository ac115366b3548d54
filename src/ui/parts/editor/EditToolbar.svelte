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
  const { editor, tools, ondone }: Props = $props();

  function startOver(isEmpty: boolean, closeMenu: () => void): void {
    editor.startOver(isEmpty);
    editor.tool = isEmpty ? 'wall' : 'dig';
    closeMenu();
  }
</script>

<EditBar {editor} tools={TOOLS} offered={tools} {ondone}>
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
        <button class="button" onclick={() => startOver(true, close)}>Empty grid</button>
        <button class="button" onclick={() => startOver(false, close)}>Full grid</button>
      </div>
      <p class="hint">
        With no inner walls, or with all of them. For another size, choose it before you edit.
      </p>
    {/snippet}
  </Menu>
</EditBar>
