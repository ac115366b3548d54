<!-- In place of a task that does not fit the user's own maze or graph: why not, and the tasks that do. -->
<script lang="ts">
  import { exploreLinkOf, nounOf, type OwnMaze } from '../../../teaching/own-maze/own-maze';
  import { OWN_TASKS, whyNoPractice } from '../../../teaching/practice/activities';
  import { ownChoice, writePracticeLink } from '../../../teaching/practice/practice-link';
  import type { Activity } from '../../../teaching/practice/task';
  import Alert from '../../parts/controls/Alert.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import LinkCard from '../../parts/frame/LinkCard.svelte';
  import Screen from '../../parts/frame/Screen.svelte';

  const { activity, own, problems }: { activity: Activity; own: OwnMaze; problems: string[] } = $props();

  const noun = $derived(nounOf(own));
  const fitting = $derived(OWN_TASKS.filter((task) => !whyNoPractice(task, own)));
</script>

<Screen title="Practice" section="/practice" long>
  <Alert
    messages={[
      ...problems,
      `“${activity.title}” cannot be set on this ${noun}. ${whyNoPractice(activity, own)}`,
    ]}
  />
  <Article
    title="Practise this {noun}"
    about={fitting.length > 0 ? 'These tasks fit it.' : 'No task fits it.'}
  >
    <ul class="plain-list cards">
      {#each fitting as task (task.id)}<LinkCard
          href={writePracticeLink(ownChoice(task, own))}
          title={task.title}
          about={task.about}
        />{/each}
    </ul>
    <p><a href={exploreLinkOf(own)}>Change the {noun} in Explore</a></p>
  </Article>
</Screen>
