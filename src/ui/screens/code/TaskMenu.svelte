<!-- The tasks, the chosen one's brief, and what its program can call. -->
<script lang="ts">
  import { LANGUAGES, type Language } from '../../../teaching/programs/protocol';
  import { briefOf, CODE_TASKS, isCarving } from '../../../teaching/programs/tasks';
  import Choice from '../../parts/controls/Choice.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import Prose from '../../parts/lessons/Prose.svelte';
  import type { CodeSession } from './session.svelte';

  const { session }: { session: CodeSession } = $props();

  const MAZE = {
    'maze.start, maze.goal': 'Two cells. A cell is its name, such as "c4"',
    'maze.cells': 'A list of every open cell',
    'maze.neighbours(cell)': 'A new list of the cells one move away',
    'maze.predecessors(cell)': 'The cells from which one move leads to it',
    'maze.cost(a, b)': 'What that move costs',
    'maze.estimate(cell)': 'A guess at the cost to the goal, never too high',
    'maze.position(cell)': 'Its row and column, from 0',
  };
  const GRID = {
    'grid.cells': 'A list of every cell. A cell is its name, such as "c4"',
    'grid.neighbours(cell)': 'The cells that touch it, walls or not',
    'grid.link(a, b)': 'Opens the wall between two of them',
    'grid.position(cell)': 'Its row and column, from 0',
  };

  const { task, language } = $derived(session);
</script>

<Menu label="Task" value={task.title}>
  {#snippet children(close)}
    <Choice
      label="Each task keeps its own draft"
      options={CODE_TASKS.map((each) => [each, each.title] as const)}
      value={task}
      onchange={(next) => session.choose(next, language)}
      ondone={close}
    />
  {/snippet}
</Menu>
<Menu value={LANGUAGES[language]}>
  {#snippet children(close)}
    <Choice
      label="Language"
      options={Object.entries(LANGUAGES) as [Language, string][]}
      value={language}
      onchange={(next) => session.choose(task, next)}
      ondone={close}
    />
  {/snippet}
</Menu>
<Menu label="Brief" wide>
  <div class="brief"><Prose text={briefOf(task, language)} /></div>
  <dl>
    {#each Object.entries(isCarving(task) ? GRID : MAZE) as [name, meaning] (name)}
      <dt>{name}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</Menu>

<style>
  .brief {
    width: 0;
    min-width: 100%;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.25rem 1rem;
    font-size: var(--text-control);
  }

  dt {
    font-family: var(--mono);
  }

  @media (--phone) {
    dl {
      grid-template-columns: auto;
      gap: 0;
    }

    dd {
      margin-bottom: 0.4rem;
    }
  }
</style>
