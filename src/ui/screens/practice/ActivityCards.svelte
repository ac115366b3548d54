<script lang="ts">
  import type { Activity } from '../../../teaching/practice/task';

  const { activities, linkTo }: { activities: readonly Activity[]; linkTo: (activity: Activity) => string } =
    $props();
</script>

<ul class="plain-list">
  {#each activities as activity (activity.id)}
    <li>
      <a class="card" href={linkTo(activity)}>
        <b>{activity.title}</b><span class="hint">{activity.about}</span>
      </a>
    </li>
  {/each}
</ul>

<style>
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
