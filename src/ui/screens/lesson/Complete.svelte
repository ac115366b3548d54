<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Display } from '../../../links/display-parameters';
  import { writeStopLink } from '../../../teaching/lessons/lesson-link';
  import { plainText } from '../../../teaching/lessons/markdown';
  import { ACTIVITIES } from '../../../teaching/practice/activities';
  import Cover from '../../parts/lessons/Cover.svelte';
  import Prose from '../../parts/lessons/Prose.svelte';
  import { shelf, type Entry } from '../../parts/lessons/shelf.svelte';

  interface Props {
    entry: Entry;
    display: Display;
    onprevious: () => void;
    /** More buttons. */
    children: Snippet;
  }
  const { entry, display, onprevious, children }: Props = $props();

  const practice = $derived(ACTIVITIES.find(({ id }) => id === entry.lesson.practice));
  const following = $derived(shelf.beside(entry, 1));
</script>

<div class="cover"><Cover lesson={entry.lesson} /></div>
<article>
  <p class="hint"><Prose inline text={entry.lesson.title} /></p>
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Lesson complete</h1>
  <p><Prose inline text={entry.lesson.summary} /></p>
  {#if practice}<a class="button primary" href="#/practice?task={practice.id}">
      Practise: {practice.title}
    </a>{/if}
  {#if following}
    <a class="button primary" href={writeStopLink(following.slug, 1, display)}>
      Next lesson: {plainText(following.lesson.title)}
    </a>
  {/if}
  <div class="row">
    <button class="button" onclick={onprevious}>Previous</button>
    <a class="button" href={writeStopLink(entry.slug, 1, display)}>Take it again</a>
    <a class="button" href="#/">All lessons</a>
    {@render children()}
  </div>
</article>

<style>
  .cover {
    display: flex;
    min-height: 7rem;
    padding: 5%;
  }
  article {
    display: grid;
    align-content: safe center;
    overflow-y: auto;
    justify-items: start;
    gap: min(0.8em, 2.5vh);
    padding: 0.3rem;
  }
  .hint {
    margin-bottom: -0.5em;
    font-size: var(--text-body);
  }
  h1 {
    font-size: min(1.9em, 8vh);
  }
  .primary {
    padding: 0.6rem 1rem;
    font-size: var(--text-large);
    font-weight: 600;
    white-space: normal;
  }
</style>
