<script lang="ts">
  import { ACTIVITY_GROUPS } from '../../../teaching/practice/activities';
  import { writePracticeLink } from '../../../teaching/practice/practice-link';
  import Alert from '../../parts/controls/Alert.svelte';
  import Screen from '../../parts/frame/Screen.svelte';

  let { problems }: { problems: string[] } = $props();
</script>

<Screen title="Practice" section="/practice" long>
  <Alert messages={problems} ondismiss={() => (problems = [])} />
  <div class="page">
    <hgroup>
      <h1>You be the algorithm</h1>
      <p>
        Make the moves yourself. The real algorithm is the judge: every legal move counts, and a wrong one is
        explained.
      </p>
      <p class="hint">
        To set homework, open a task, choose its level, and press Share. It is practice, not a secure grade.
      </p>
    </hgroup>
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
  </div>
</Screen>

<style>
  .page {
    display: grid;
    gap: 1rem;
    width: min(100%, 68rem);
    margin: 0 auto;
    padding: 1.1rem var(--gutter);
  }
  hgroup p:not(.hint) {
    font-size: var(--text-large);
  }
  h2 {
    margin-bottom: 0.35rem;
    font-size: 1.125rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.6rem;
  }
  a {
    display: grid;
    align-content: start;
    height: 100%;
    padding: 0.55rem 0.9rem;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--edge);
    background: var(--lit);
  }
</style>
