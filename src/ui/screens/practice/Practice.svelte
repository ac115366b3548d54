<script lang="ts">
  import { untrack } from 'svelte';
  import { Parameters } from '../../../links/parameters';
  import { TASKS } from '../../../teaching/practice/activities';
  import { CHALLENGES } from '../../../teaching/practice/challenges';
  import { readAssignment } from '../../../teaching/practice/practice-link';
  import ChallengeScreen from './ChallengeScreen.svelte';
  import LineUpScreen from './LineUpScreen.svelte';
  import PracticeList from './PracticeList.svelte';
  import TaskScreen from './TaskScreen.svelte';

  const { query }: { query: string } = $props();

  const parameters = new Parameters(untrack(() => query));
  const assignment = readAssignment(parameters);
  const task = TASKS.find((candidate) => candidate === assignment?.activity);
  const challenge = CHALLENGES.find((candidate) => candidate === assignment?.activity);
</script>

{#if !assignment}
  <PracticeList problems={parameters.problems()} />
{:else if task}
  <TaskScreen {assignment} {task} {parameters} />
{:else if challenge}
  <ChallengeScreen {assignment} {challenge} {parameters} />
{:else}
  <LineUpScreen {assignment} {parameters} />
{/if}
