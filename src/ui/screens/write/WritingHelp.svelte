<!-- The names that a lesson can use, taken from the reader's own lists. -->
<script lang="ts">
  import { MAKERS, SOLVERS } from '../../../algorithms/catalogue';
  import { CONTROLS, PANELS } from '../../../teaching/lessons/lesson';
  import { FACTS, FUNCTIONS } from '../../../teaching/lessons/vocabulary';
  import Dialog from '../../parts/controls/Dialog.svelte';

  const TOPICS: [string, string][] = [
    [
      'A stop',
      'A stop is one page of a lesson. It begins with a ## heading, and keeps the maze of the stop before it. Its blocks are stop, ask or task, aside, and maze, graph or mask.',
    ],
    ['Its maze', 'gen, shape, rows, cols, seed, braid, costs, solver, start, goal, open, close'],
    ['Generators', MAKERS.map(({ id }) => id).join(', ')],
    ['Solvers', SOLVERS.map(({ id }) => id).join(', ')],
    [
      'at, play',
      'the beginning; the start of Flood; the end of Carve; the first dead end; step 12 of Search; when reached = 5 during Carve',
    ],
    ['show', PANELS.join(', ')],
    ['allow', CONTROLS.join(', ')],
    [
      'An ask block',
      'question and because, and then cell, number or options. For a cell or a number, otherwise says why an answer is wrong.',
    ],
    ['{Figures}', [...Object.keys(FACTS), ...Object.keys(FUNCTIONS).map((name) => `${name}()`)].join(', ')],
    ['Later moments', 'distance(goal)[then] is taken at the moment that the stop plays to.'],
  ];

  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}>What can I write?</button>

{#if isOpen}
  <Dialog title="What you can write in a lesson" width="52rem" onclose={() => (isOpen = false)}>
    <dl>
      {#each TOPICS as [topic, words] (topic)}<dt>{topic}</dt>
        <dd>{words}</dd>{/each}
    </dl>
    <p class="hint">For examples, go to Teach and copy one of the built-in lessons.</p>
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.4rem 1rem;
  }

  dt {
    font-weight: 600;
  }
</style>
