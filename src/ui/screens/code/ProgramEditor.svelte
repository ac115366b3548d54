<script lang="ts">
  import TextEditor from '../../parts/code-tools/TextEditor.svelte';
  import type { CodeSession } from './session.svelte';

  const { session }: { session: CodeSession } = $props();

  const { source, language, litLine } = $derived(session);
</script>

<!-- A linked program has an editor of its own, or Undo would write it over the draft. -->
{#key `${session.draft.key} ${session.linked === undefined}`}
  <TextEditor
    {source}
    {language}
    lit={litLine}
    onchange={(text, isOverwrite) => session.edit(text, isOverwrite)}
  />
{/key}
