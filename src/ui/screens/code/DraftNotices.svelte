<!-- Says when the editor does not hold the user's draft as they left it. -->
<script lang="ts">
  import Notice from './Notice.svelte';
  import type { CodeSession } from './session.svelte';

  /** `linked` says where the program is from, if it is not the draft. */
  const { session, linked }: { session: CodeSession; linked?: string } = $props();

  const warning = $derived(
    session.isLinkedEdited
      ? ' Your changes will be lost when this tab closes, unless you make it your draft.'
      : '',
  );
</script>

{#if linked}
  <Notice
    text="{linked}{warning}"
    actions={{ 'Show my draft': () => session.goToDraft(), 'Make this my draft': () => session.keepLinked() }}
  />
{:else if !session.draft.isStored}
  <p class="warning">
    This browser cannot keep your draft, so a reload loses it. You can download it from File.
  </p>
{/if}
{#if session.draft.justReplaced !== undefined}
  <Notice
    isStatus
    text="Your draft has been replaced."
    actions={{ Undo: () => session.draft.undoReplacement() }}
  />
{/if}
