<!-- Undo and Redo, and their keys. -->
<script lang="ts" module>
  /** How many are on the screen. */
  export const undoButtons = $state({ count: 0 });
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { undoKeyOf } from '../controls/shortcuts';

  interface Props {
    editor: { history: { canUndo: boolean; canRedo: boolean }; undo(): void; redo(): void };
    /** Whether a key is meant for something else. */
    ignores: (event: KeyboardEvent) => boolean;
  }
  const { editor, ignores }: Props = $props();

  onMount(() => {
    undoButtons.count++;
    return () => undoButtons.count--;
  });

  function undoByKey(event: KeyboardEvent): void {
    const way = undoKeyOf(event);
    if (!way || ignores(event)) return;
    event.preventDefault();
    editor[way]();
  }
</script>

<svelte:window onkeydown={undoByKey} />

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
