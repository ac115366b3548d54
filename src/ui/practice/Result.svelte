<!-- The end of a task: how it went, and a plain text of that to hand in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { writePracticeLink, type Assignment } from '../../lesson/practice/practice-link';
  import { resultText } from '../../lesson/practice/summary';
  import type { Level } from '../../lesson/practice/task';
  import Handover from '../controls/Handover.svelte';

  const {
    assignment,
    lines,
    children,
  }: { assignment: Assignment; lines: readonly string[]; children?: Snippet } = $props();
</script>

<section class="card" aria-label="Result">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>Complete</h2>
  <p>{lines[0]}</p>
  {@render children?.()}
  <Handover what="result" text={() => resultText(assignment, lines)} />
  <p class="hint">This is practice, not a secure grade.</p>
</section>
<div class="row answers">
  {#if assignment.level < 3}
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
    border-color: var(--start);
  }
  h2 {
    color: var(--start);
    font-size: 1.25rem;
  }
</style>
