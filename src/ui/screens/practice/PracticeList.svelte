<script lang="ts">
  import { ACTIVITY_GROUPS } from '../../../teaching/practice/activities';
  import { writePracticeLink } from '../../../teaching/practice/practice-link';
  import Alert from '../../parts/controls/Alert.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import ActivityCards from './ActivityCards.svelte';

  let { problems }: { problems: string[] } = $props();
</script>

<Screen title="Practice" section="/practice" long>
  <Alert messages={problems} ondismiss={() => (problems = [])} />
  <Article
    title="You be the algorithm"
    about="Make the moves yourself. The real algorithm is the judge: every legal move counts, and a wrong one is explained."
  >
    <p class="hint">
      To set one task, open it and press Share. To set several and collect the work, see
      <a href="#/teach">Teach</a>. For a task on a graph or maze of your own, open it in Explore and press
      Practise.
    </p>

    {#each Object.entries(ACTIVITY_GROUPS) as [name, activities] (name)}
      <section>
        <h2>{name}</h2>
        <ActivityCards
          {activities}
          linkTo={(activity) => writePracticeLink({ activity, level: 1, seed: 1 })}
        />
      </section>
    {/each}
  </Article>
</Screen>

<style>
  h2 {
    margin-bottom: 0.35rem;
  }
</style>
