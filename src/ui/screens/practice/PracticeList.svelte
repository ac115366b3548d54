<script lang="ts">
  import { ACTIVITY_GROUPS } from '../../../teaching/practice/activities';
  import { writePracticeLink } from '../../../teaching/practice/practice-link';
  import Alert from '../../parts/controls/Alert.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import Screen from '../../parts/frame/Screen.svelte';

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
      <a href="#/teach">Teach</a>.
    </p>

    {#each Object.entries(ACTIVITY_GROUPS) as [name, activities] (name)}
      <section>
        <h2>{name}</h2>
        <ul class="plain-list">
          {#each activities as activity (activity.id)}
            <li>
              <a class="card" href={writePracticeLink({ activity, level: 1, seed: 1 })}>
                <b>{activity.title}</b><span class="hint">{activity.about}</span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </Article>
</Screen>

<style>
  h2 {
    margin-bottom: 0.35rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.6rem;
  }
  .card {
    display: grid;
    align-content: start;
    height: 100%;
    padding: 0.55rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
  .card:hover {
    border-color: var(--edge);
    background: var(--lit);
  }
</style>
