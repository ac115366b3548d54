<!-- The maze, with what the program's variables hold painted on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Picture } from '../../../drawing/picture';
  import { NO_CELL } from '../../../graph/graph';
  import { annotate, linesAlong } from '../../../teaching/programs/annotate';
  import { carvingWarning } from '../../../teaching/programs/moves-note';
  import { estimateWarning, makeProblem } from '../../../teaching/programs/problem';
  import { LINKED } from '../../../teaching/programs/protocol';
  import { isCarving } from '../../../teaching/programs/tasks';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Bubble from '../../parts/picture/Bubble.svelte';
  import CellPointer from '../../parts/picture/CellPointer.svelte';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import ZoomButtons from '../../parts/picture/ZoomButtons.svelte';
  import type { Camera } from '../../parts/picture/camera.svelte';
  import { describeCell } from '../../parts/picture/describe';
  import { awaited } from '../../platform/work.svelte';
  import { problemPicture } from './problem-picture';
  import type { Given, ProgramPlayback } from './program-playback.svelte';

  const { playback, camera, given }: { playback: ProgramPlayback; camera: Camera; given: Given } = $props();

  const { task, setup, verdict } = $derived(given);
  const made = awaited(() => makeProblem(setup, isCarving(task)));
  const problem = $derived(
    (playback.run && 'problem' in playback.run ? playback.run.problem : undefined) ??
      (made.work.isBusy ? undefined : made.result),
  );
  const pictureWith = $derived(problem && problemPicture(problem, task));
  const warning = $derived(
    carvingWarning(setup, task) ?? (problem && task.solver === 'astar' && estimateWarning(problem)),
  );
  let pointed = $state(NO_CELL);

  $effect(() => void (problem && untrack(() => camera.fit())));

  const picture = $derived.by((): Picture | undefined => {
    const { snapshot, variables, player } = playback;
    const plain = pictureWith?.(snapshot?.reader.trace.texts(LINKED));
    if (!plain) return undefined;
    if (!snapshot) return { ...plain, pointed };

    const annotations = annotate(snapshot.reader, variables, (variable) => playback.paintOf(variable));
    const isAtEnd = player.position === player.length;
    const route =
      isAtEnd && task.entry === 'solve'
        ? playback.run?.result.answer?.items?.map((item) => snapshot.reader.cellNamed(item))
        : undefined;
    if (route?.length) annotations.lines = linesAlong(route.filter((cell) => cell !== NO_CELL));
    const { cell, best = [] } = verdict?.fault ?? {};
    const showsFault =
      cell !== undefined && player.position >= (verdict?.tracedFailure?.position ?? player.length);
    return {
      ...plain,
      annotations,
      pointed,
      best: isAtEnd ? best : [],
      rings: showsFault ? [{ cell, symbol: 'wrong' }] : [],
    };
  });

  const pointedValues = $derived(
    [picture?.annotations?.labels.get(pointed), ...(picture?.annotations?.names.get(pointed) ?? [])]
      .filter(Boolean)
      .join(', '),
  );
</script>

{#if warning}<p class="warning">{warning}</p>{/if}
<div class="maze">
  {#if picture}
    <MazeCanvas {picture} {camera}>
      {#snippet children(layout)}
        <CellPointer {camera} {picture} {layout} onpoint={(cell) => (pointed = cell)} />
        {#if pointed !== NO_CELL && layout.shows(pointed)}
          <Bubble {layout} cell={pointed}>
            <p class="tip">{describeCell(picture.frame, pointed)}{pointedValues && `; ${pointedValues}`}</p>
          </Bubble>
        {/if}
      {/snippet}
    </MazeCanvas>
    <div class="zoom"><ZoomButtons {camera} /></div>
  {:else}
    <WorkBar work={made.work} label="Making the maze" />
  {/if}
</div>

<style>
  .maze {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 12rem;
  }

  .zoom {
    align-self: flex-end;
  }
</style>
