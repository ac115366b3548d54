<!-- An editor's tools, its own controls, and then Undo, Redo and Done. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';
  import { isForDialogOrField } from '../controls/shortcuts';
  import UndoButtons from './UndoButtons.svelte';
  import type { Editor } from './editor.svelte';

  interface Props {
    editor: Editor;
    tools: readonly (readonly [Name, string])[];
    tool: Name;
    ondone?: () => void;
    children: Snippet;
  }

  let { editor, tools, tool = $bindable(), ondone, children }: Props = $props();
</script>

<div class="row toolbar">
  <div class="row tools" role="group" aria-label="Tool">
    {#each tools as [each, name] (each)}<button
        class="button"
        aria-pressed={each === tool}
        onclick={() => (tool = each)}
      >
        {name}
      </button>{/each}
  </div>
  {@render children()}
  <UndoButtons {editor} ignores={isForDialogOrField} />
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
