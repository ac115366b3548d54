<script lang="ts">
  import { writeStopLink } from '../../lesson/lesson-link';
  import { ACTIVITIES } from '../../lesson/practice/activities';
  import Cover from './Cover.svelte';
  import { shelf, type Entry } from './shelf.svelte';

  const { entry, isPresenting, onprevious }: { entry: Entry; isPresenting: boolean; onprevious: () => void } =
    $props();

  const practice = $derived(ACTIVITIES.find(({ id }) => id === entry.lesson.practice));
  const following = $derived(
    entry.number === undefined ? undefined : shelf.lessons.at(shelf.lessons.indexOf(entry) + 1),
  );
</script>

<div class="cover"><Cover lesson={entry.lesson} /></div>
<article>
  <p class="hint">{entry.lesson.title}</p>
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Lesson complete</h1>
  <p>{entry.lesson.summary}</p>
  {#if practice}<a class="button primary" href="#/practice?task={practice.id}">
      Practise: {practice.title}
    </a>{/if}
  {#if following}
    <a class="button primary" href={writeStopLink(following.slug, 1, isPresenting)}>
      Next lesson: {following.lesson.title}
    </a>
  {/if}
  <div class="row">
    <button class="button" onclick={onprevious}>Previous</button>
    <a class="button" href={writeStopLink(entry.slug, 1, isPresenting)}>Take it again</a>
    <a class="button" href="#/">All lessons</a>
  </div>
</article>

<style>
  .cover {
    display: flex;
    min-height: 13rem;
    padding: 5%;
  }
  article {
    display: grid;
    align-content: center;
    justify-items: start;
    gap: 0.8em;
    padding-bottom: 1rem;
  }
  .hint {
    margin-bottom: -0.7em;
    font-size: 1rem;
  }
  h1 {
    font-size: 1.9em;
  }
  .primary {
    padding: 0.6rem 1rem;
    font-size: 1.0625rem;
    font-weight: 600;
    white-space: normal;
  }
</style>
