<!-- The ways to give an assignment to pupils, and to keep it. -->
<script lang="ts">
  import { fileNameOf } from '../../../formats/writers/text-writer';
  import { idOf, type Assignment } from '../../../teaching/homework/assignment';
  import { assignmentFile, writeAssignment } from '../../../teaching/homework/assignment-link';
  import Share from '../../parts/files/Share.svelte';
  import { address } from '../../platform/address.svelte';
  import { download } from '../../platform/host';
  import NotStored from './NotStored.svelte';
  import ScormButton from './ScormButton.svelte';
  import TeachCard from './TeachCard.svelte';
  import { collectLink, isSaved, saveAssignment } from './teach-records';

  const { assignment, disabled }: { assignment: Assignment; disabled: boolean } = $props();

  const hash = $derived(`#/assignment?${writeAssignment(assignment)}`);

  /** Sharing also saves the assignment in Teach, so that its hand-ins can always be marked. */
  function share(): { hash: string } {
    saveAssignment(assignment);
    return { hash };
  }

  function saveFile(): void {
    const blob = new Blob([assignmentFile(assignment)], { type: 'text/plain' });
    download(`${fileNameOf(assignment.title)}.txt`, blob);
  }

  function collect(): void {
    saveAssignment(assignment);
    address.go(collectLink(idOf(assignment)));
  }
</script>

<TeachCard
  title="Give it to your pupils"
  about="Share its link. Each pupil types a name, does the work, and sends you a short text, called a hand-in."
>
  <div class="row">
    <Share isPrimary {disabled} links={share} onsave={saveFile} />
    <button class="button" {disabled} onclick={() => address.go(hash)}>See it as a pupil</button>
    <button class="button" {disabled} onclick={collect}>Collect it</button>
  </div>
  <NotStored />
  {#if isSaved(idOf(assignment))}
    <p class="hint">
      It is saved in <a href="#/teach">Teach</a>. If you change its title or its parts, it becomes a new
      assignment with a new link.
    </p>
  {:else}
    <div class="row">
      <button class="button" {disabled} onclick={() => saveAssignment(assignment)}>Save for later</button>
      <span class="hint">Sharing also saves it.</span>
    </div>
  {/if}
  <div class="row course"><ScormButton {assignment} {disabled} /></div>
  <p class="hint">
    For a course site such as Moodle: upload the zip as a SCORM 1.2 package, and try it there first.
  </p>
</TeachCard>

<style>
  .course {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
