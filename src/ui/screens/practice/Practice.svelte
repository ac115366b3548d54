<script lang="ts">
  import { untrack } from 'svelte';
  import { Parameters } from '../../../links/parameters';
  import { TASKS } from '../../../teaching/practice/activities';
  import { CHALLENGES } from '../../../teaching/practice/challenges';
  import { readPracticeChoice } from '../../../teaching/practice/practice-link';
  import { homework } from '../../parts/homework/homework.svelte';
  import ChallengeScreen from './ChallengeScreen.svelte';
  import LineUpScreen from './LineUpScreen.svelte';
  import PracticeList from './PracticeList.svelte';
  import TaskScreen from './TaskScreen.svelte';

  const { query }: { query: string } = $props();

  const linked = new Parameters(untrack(() => query));
  const choice = readPracticeChoice(linked);
  // In an assignment, only what the pupil has done here counts, and not what an address says.
  const page = choice && homework.pageOfPractice(choice);
  const parameters = page ? new Parameters(page.notes[0] ?? '') : linked;
  const task = TASKS.find((candidate) => candidate === choice?.activity);
  const challenge = CHALLENGES.find((candidate) => candidate === choice?.activity);
</script>

{#if !choice}
  <PracticeList problems={parameters.problems()} />
{:else if task}
  <TaskScreen {choice} {task} {parameters} />
{:else if challenge}
  <ChallengeScreen {choice} {challenge} {parameters} />
{:else}
  <LineUpScreen {choice} {parameters} />
{/if}
