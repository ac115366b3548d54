<!-- A button for each answer: a turn's options, or the vertices or edges of a small graph. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Exercise } from '../../../teaching/practice/exercise';
  import { moveInWords } from '../../../teaching/practice/progress';

  const { exercise, onanswer }: { exercise: Exercise; onanswer: (move: number) => void } = $props();

  /** With more, edges are chosen in the picture alone. */
  const MAX_EDGES = 30;
  const MAX_LARGE_BUTTONS = 10;

  const { task, turn, frame, subject } = $derived(exercise);
  const moves = $derived.by(() => {
    if (!turn || turn.wants === 'number') return [];
    if (turn.wants === 'cell') return task.sheet ? range(frame.board.maze.size) : [];
    if (turn.wants !== 'edge') return range(turn.wants.length);
    const { length } = exercise.edges;
    return subject.isOnGraph && length <= MAX_EDGES ? range(length) : [];
  });
</script>

{#if moves.length > 0}
  <div class={['row', moves.length > MAX_LARGE_BUTTONS ? 'many' : 'answers']}>
    {#each moves as move (move)}<button
        class="button"
        data-focus-fallback={task.sheet ? '' : undefined}
        onclick={() => onanswer(move)}
      >
        {moveInWords(exercise, move)}
      </button>{/each}
  </div>
{/if}

<style>
  .button {
    max-width: 100%;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .many {
    gap: 0.3rem;
  }

  .many .button {
    min-height: 2rem;
    padding: 0 0.5rem;
    font-size: var(--text-hint);
  }
</style>
