<!-- The end of a task: how it went, and a plain text of that to hand in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { wholeText } from '../../../formats/writing';
  import { writePracticeLink, type Assignment } from '../../../teaching/practice/practice-link';
  import { resultText } from '../../../teaching/practice/score';
  import type { Level } from '../../../teaching/practice/task';
  import Handover from '../../parts/controls/Handover.svelte';
  import { newSeed } from '../../platform/new-seed';

  interface Props {
    assignment: Assignment;
    /** Without success the card is not green, and leads to another go at the same level. */
    isSuccess: boolean;
    lines: readonly string[];
    children?: Snippet;
  }
  const { assignment, isSuccess, lines, children }: Props = $props();
</script>

<section class={['card', { success: isSuccess }]} aria-label="Result">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{isSuccess ? 'Complete' : 'Worth another go'}</h2>
  <p>{lines[0]}</p>
  {@render children?.()}
  <Handover what="result" writing={wholeText(resultText(assignment, lines))} />
  <p class="hint">This is practice, not a secure grade.</p>
</section>
<div class="row answers">
  {#if !isSuccess}
    <a class="button primary" href={writePracticeLink({ ...assignment, seed: newSeed(assignment.seed) })}>
      Try another
    </a>
  {:else if assignment.level < 3}
    <a
      class="button primary"
      href={writePracticeLink({ ...assignment, level: (assignment.level + 1) as Level })}
    >
      Next level
    </a>
  {/if}
  <a class="button" href="#/practice">All practice</a>
</div>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.8rem 1rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  .success {
    border-color: var(--start);
  }
  .success h2 {
    color: var(--start);
  }
</style>
