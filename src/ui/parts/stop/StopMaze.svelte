<!-- A stop's own maze: it takes answers and changes, and shows how an answer was judged. -->
<script lang="ts">
  import type { Marker, Picture } from '../../../drawing/picture';
  import type { Sourced } from '../../../formats/input-error';
  import { NO_CELL, type Cell } from '../../../graph/graph';
  import { asMaze } from '../../../maze/maze-or-graph';
  import { moveMarker } from '../../../run/setup';
  import { asCells } from '../../../teaching/lessons/values';
  import Bubble from '../picture/Bubble.svelte';
  import CellPointer from '../picture/CellPointer.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import { describeCell } from '../picture/describe';
  import type { Visit } from './visit.svelte';

  interface Props {
    visit: Visit;
    picture: Picture;
    bare: boolean;
  }
  const { visit, picture, bare }: Props = $props();

  const { stop, run, answer } = $derived(visit);
  const isAsking = $derived(
    stop.question !== undefined && stop.question.kind !== 'task' && !visit.hasPassed('reveal'),
  );
  // The pointer picks either walls or cells, and a question comes first.
  const takesWalls = $derived(stop.allow.includes('walls') && !(isAsking && stop.question?.kind === 'cell'));
  const hasAdjacency = $derived(stop.show.includes('adjacency') || stop.show.includes('matrix'));

  const ringsOn = (figure: Sourced, symbol: 'pointed' | 'right'): NonNullable<Picture['rings']> =>
    run.value(figure, asCells).map((cell) => ({ cell, symbol }));
  const rings = $derived.by((): Picture['rings'] => {
    const { question, mark } = stop;
    const marked = mark ? ringsOn(mark, 'pointed') : [];
    // An answer is ringed only at the question's own step, since it may be wrong at any other.
    if (question?.kind !== 'cell' || picture.frame.position !== run.position(stop.at)) return marked;
    if (isAsking) return answer === null ? marked : [...marked, { cell: answer, symbol: 'wrong' }];
    return [...marked, ...ringsOn(question.right, 'right')];
  });
  // The route to the hovered cell is hidden where it would give the answer away, or look like the marked wall.
  const shown = $derived({
    ...picture,
    rings,
    wall: stop.wall ?? picture.wall,
    pointedWall: visit.pointedEdge,
    route: isAsking || stop.wall ? [] : picture.route,
  });

  const mayMove = ({ role }: Marker): boolean =>
    stop.allow.some(
      (control) => control === role || (control === 'pair' && (role === 'start' || role === 'goal')),
    );

  function move({ role, cell }: Marker, to: Cell): void {
    if (role !== 'a' && role !== 'b') visit.change(moveMarker(run.setup, role, to, cell));
  }

  /** Enter on either side of the wall that the stop points out. */
  function toggleMarkedWall(cell: Cell): void {
    if (stop.wall?.includes(cell)) toggleWall([...stop.wall]);
  }

  function toggleWall(wall: [Cell, Cell]): void {
    const maze = picture.frame.timeline.findings.maze;
    if (maze) visit.change({ drawn: asMaze(maze).withPassage(...wall, !maze.isLinked(...wall)) });
  }
</script>

<MazeCanvas
  picture={shown}
  {bare}
  mazeBounds={visit.mazeBounds}
  transitionMs={visit.playback.player.transitionMs}
>
  {#snippet children(layout)}
    <CellPointer
      picture={shown}
      {layout}
      onpoint={(cell) => (visit.pointed = cell)}
      onchoose={visit.chooseCell ??
        (stop.wall && stop.allow.includes('walls') ? toggleMarkedWall : undefined)}
      onwall={takesWalls ? toggleWall : undefined}
      onpointwall={(wall) => (visit.pointedEdge = wall)}
      onpointedge={hasAdjacency ? (edge) => (visit.pointedEdge = edge) : undefined}
      draggable={picture.markers.filter(mayMove)}
      ondrag={move}
    />
    {#if picture.pointed !== NO_CELL && !stop.question}
      <Bubble {layout} cell={picture.pointed}>
        <p class="tip">{describeCell(picture.frame, picture.pointed)}</p>
      </Bubble>
    {/if}
  {/snippet}
</MazeCanvas>
