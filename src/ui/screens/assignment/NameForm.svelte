<!-- Begins an assignment, by a name or from an earlier hand-in. -->
<script lang="ts">
  import { textOf } from '../../../formats/decode';
  import { readField } from '../../../formats/fields';
  import { LONGEST_PUPIL_NAME, PUPIL_NAME, type Assignment } from '../../../teaching/homework/assignment';
  import { sortedOut } from '../../../teaching/homework/class-report';
  import { readHandIns } from '../../../teaching/homework/hand-in';
  import { MAX_LESSON_BYTES } from '../../../teaching/lessons/lesson';
  import FileButton from '../../parts/controls/FileButton.svelte';
  import { homework } from '../../parts/homework/homework.svelte';

  const { assignment }: { assignment: Assignment } = $props();

  let typed = $state('');
  let refusal = $state('');

  function begin(): void {
    const reading = readField('Your name', PUPIL_NAME, typed);
    if (reading.problem === undefined) homework.begin(assignment, reading.value);
    else refusal = reading.problem;
  }

  function goOnFrom(text: string): void {
    const { handIns, faults } = readHandIns(text);
    const { kept, leftOut } = sortedOut(assignment, handIns);
    if (kept.length > 0) homework.begin(assignment, kept[0].name, kept[0].work);
    else refusal = [...faults, ...leftOut].at(0) ?? 'There is no hand-in in that.';
  }
</script>

<div class="row">
  <label class="row">
    <b>Your name</b>
    <input
      bind:value={typed}
      autocomplete="name"
      maxlength={LONGEST_PUPIL_NAME}
      onkeydown={({ key }) => key === 'Enter' && begin()}
    />
  </label>
  <button class="button primary" onclick={begin}>Start</button>
</div>
<p class="hint">Give it as your teacher knows it. It chooses your mazes, so give the same name each time.</p>
{#if refusal}<p class="warning" role="alert">{refusal}</p>{/if}
<details>
  <summary>I began on another computer</summary>
  <textarea
    rows="3"
    aria-label="Your hand-in"
    placeholder="Paste your hand-in here"
    oninput={({ currentTarget }) => goOnFrom(currentTarget.value)}></textarea>
  <FileButton
    label="Or open its file…"
    onpick={async (file) => goOnFrom(await textOf(file.slice(0, MAX_LESSON_BYTES)))}
  />
</details>

<style>
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }

  textarea {
    margin: 0.4rem 0;
  }
</style>
