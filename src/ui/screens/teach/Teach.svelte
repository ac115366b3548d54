<script lang="ts">
  import { READY_MADE } from '../../../teaching/homework/ready-made';
  import { plainText } from '../../../teaching/lessons/markdown';
  import Confirm from '../../parts/controls/Confirm.svelte';
  import Icon from '../../parts/controls/Icon.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { draftTitle, lessonDrafts, writeLinkFor } from '../../parts/lessons/lesson-drafts';
  import { lessonStore } from '../../parts/lessons/lesson-store.svelte';
  import { address } from '../../platform/address.svelte';
  import { changedOn } from '../../platform/drafts';
  import YourAssignments from './YourAssignments.svelte';
  import { savedAssignments } from './teach-records';

  /** Saved assignments come first, since a teacher who has some has most likely come for them. */
  const parts = $derived(savedAssignments().length > 0 ? ['saved', 'cards'] : ['cards', 'saved']);
  let copied = $state(lessonStore.lessons[0].slug);
  const lastSet = address.lastAt('/assign');
  let toDelete = $state<string>();
  const drafts = $derived(lessonDrafts.inOrder.reverse());
</script>

{#snippet cards()}
  <div class="cards">
    <section class="card">
      <h2>Set an assignment</h2>
      <p>
        Lessons, practice and programs in one link, or in a zip for your course site. Begin from one of these:
      </p>
      <ul class="plain-list">
        {#each READY_MADE as { title, about, query } (title)}
          <li><a href="#/assign?{query}">{title}</a><br /><span class="hint">{about}</span></li>
        {/each}
      </ul>
      <div class="row">
        <a class="button primary" href="#/assign">Make your own</a>
        {#if lastSet.includes('items=')}<a class="button" href={lastSet}>
            Back to the one you were setting
          </a>{/if}
      </div>
    </section>
    <section class="card">
      <h2>Write a lesson</h2>
      <p>Its text stands beside the live stop. Share it as a link, or put it in an assignment.</p>
      {#if drafts.length > 0}
        <ul class="plain-list" aria-label="Your drafts">
          {#each drafts as [key, draft] (key)}
            {const { source } = $derived(draft)}
            <li class="row">
              <a href={writeLinkFor(key)}>Your draft: {draftTitle(source)}</a>
              <span class="hint">{changedOn(draft)}</span>
              <button
                class="button quiet"
                aria-label="Delete {draftTitle(source)}"
                onclick={() => (toDelete = key)}
              >
                <Icon name="close" />
              </button>
            </li>
          {/each}
        </ul>
      {/if}
      <div class="row">
        <select class="button" aria-label="Lesson" bind:value={copied}>
          {#each lessonStore.lessons as { slug, number, preview } (slug)}<option value={slug}>
              {number}. {plainText(preview.title)}
            </option>{/each}
        </select>
        <a class="button" href={writeLinkFor(copied)}>Copy and edit</a>
        <a class="button" href="#/notes/{copied}">Teacher's notes</a>
      </div>
      <div class="row">
        <a class="button primary" href={writeLinkFor(lessonDrafts.freshKey())}> Begin from a template </a>
      </div>
    </section>
    <section class="card">
      <h2>Collect the work</h2>
      <p>Paste or drop the hand-ins. See who did what, replay an attempt, and find the commonest mistakes.</p>
      <div class="row"><a class="button primary" href="#/collect">Collect</a></div>
    </section>
    <section class="card">
      <h2>Print worksheets</h2>
      <p>A different maze or graph for each pupil, with the keys.</p>
      <div class="row"><a class="button primary" href={address.lastAt('/worksheet')}>Worksheets</a></div>
    </section>
  </div>
{/snippet}

<Screen title="Teach" section="/teach" long>
  <Article
    title="Teach"
    about="Adapt a lesson, set it, and collect it. There are no accounts, and nothing leaves the browser."
  >
    <!-- Keyed, so that a part keeps its message when it moves. -->
    {#each parts as part (part)}
      {#if part === 'saved'}<YourAssignments />{:else}{@render cards()}{/if}
    {/each}
  </Article>
</Screen>

{#if toDelete}
  <Confirm
    question="Delete this draft?"
    consequence="Links, files and assignments that you made from it will still work."
    action="Delete"
    onconfirm={() => lessonDrafts.remove(toDelete ?? '')}
    onclose={() => (toDelete = undefined)}
  />
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: 1rem;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 1rem;
    overflow-wrap: anywhere;
  }

  section > :last-child {
    margin-top: auto;
  }

  ul {
    display: grid;
    gap: 0.4rem;
  }

  li a {
    font-weight: 600;
  }

  select {
    max-width: 100%;
  }
</style>
