<!-- A stop's mazes, with the panels and controls that go under them. -->
<script lang="ts">
  import { NO_CELL } from '../../maze/grid';
  import { locate, type Preset } from '../../maze/places';
  import { Cursor } from '../../timeline/cursor';
  import { bookmarkAt, findBookmark } from '../../timeline/moments';
  import Beads from '../beads/Beads.svelte';
  import { newSeed } from '../new-seed';
  import Counters from '../panels/Counters.svelte';
  import ListPanel from '../panels/ListPanel.svelte';
  import Narration from '../panels/Narration.svelte';
  import Legend from '../picture/Legend.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import { chooseCell } from './choose-cell';
  import Prose from './Prose.svelte';
  import { stopPicture } from './stop-picture';
  import StopMaze from './StopMaze.svelte';
  import type { Visit } from './visit.svelte';

  const { visit }: { visit: Visit } = $props();

  const CORNERS: Preset[] = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];

  const { stop, staging } = $derived(visit);
  const { frame, player } = $derived(visit.playback);
  const { grid, start } = $derived(frame.timeline.plan);
  let pointed = $state(NO_CELL);
  const picture = $derived(stopPicture(stop, frame, pointed));

  // The mazes beside the first keep pace with it, step for step within a phase.
  const others = $derived(
    staging.timelines.slice(1).map((timeline) => ({ timeline, cursor: new Cursor(timeline) })),
  );
  const frames = $derived([
    frame,
    ...others.map(({ timeline, cursor }) =>
      cursor.seek(findBookmark(timeline, bookmarkAt(frame.timeline, frame.position)) ?? 0),
    ),
  ]);

  let width = $state(0);
  let height = $state(0);
  /** As many across as makes the mazes largest. */
  const columns = $derived.by(() => {
    const count = frames.length + (stop.view.figure === 'beads' ? 1 : 0);
    const cellSize = (across: number): number =>
      Math.min(width / across / grid.cols, (height / Math.ceil(count / across) - 30) / grid.rows);
    if (stop.view.figure === 'beads') return count;
    return [1, 2, 3, 4]
      .slice(0, count)
      .reduce((best, across) => (cellSize(across) >= cellSize(best) ? across : best));
  });
  /** No taller than its maze needs, so that a caption stays close to it. */
  const figureHeight = $derived.by(() => {
    const needed = ((width / columns) * grid.rows) / grid.cols + (stop.show.includes('counters') ? 90 : 30);
    const available = height / Math.ceil(frames.length / columns);
    return frames.length > 1 ? Math.min(needed, available) : available;
  });
</script>

<div class="figure">
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="mazes" style:--columns={columns}>
      {#each frames as shown, index (index)}
        {const { caption } = $derived(stop.mazes[index])}
        <figure style:height="{figureHeight}px">
          {#if caption}<figcaption><Prose inline text={staging.fill(caption)} /></figcaption>{/if}
          {#if index === 0}
            <StopMaze
              {visit}
              {picture}
              bare={frames.length > 1 && grid.size > 150}
              onpoint={(cell) => (pointed = cell)}
            />
          {:else}
            <MazeCanvas
              picture={stopPicture(stop, shown)}
              bare={grid.size > 150}
              transitionMs={player.transitionMs}
            />
          {/if}
          {#if frames.length > 1 && stop.show.includes('counters')}<Counters frame={shown} />{/if}
        </figure>
      {/each}
      {#if stop.view.figure === 'beads'}<Beads
          {picture}
          proof={stop.proof}
          onchoose={chooseCell(visit)}
        />{/if}
    </div>
  </div>

  <div class="row controls">
    {#if !stop.hide.includes('legend')}<Legend {picture} discreet />{/if}
    {#if visit.hasStrayed}<button class="button" onclick={() => visit.rest()}>Back to this stop</button>{/if}
    {#if stop.allow.includes('new-maze')}
      <button class="button" onclick={() => visit.change({ seed: newSeed(staging.setup.seed) })}>
        New maze
      </button>
    {:else if visit.isChanged && !stop.allow.includes('corners')}
      <button class="button" onclick={() => visit.reset()}>Start again</button>
    {/if}
  </div>
  {#if stop.allow.includes('corners')}
    <div class="row corners" role="group" aria-label="Start from">
      <span class="hint">Start from</span>
      {#each CORNERS as corner (corner)}
        <button
          class="button"
          aria-pressed={locate(grid, corner) === start}
          onclick={() => visit.change({ start: corner })}
        >
          {corner.replace('-', ' ')}
        </button>
      {/each}
    </div>
  {/if}
  {#if visit.wasRefused}<p class="hint" role="alert">
      This stop would have nothing to show after that change. Try another.
    </p>{/if}

  {#if stop.show.includes('narration')}<div class="narration">
      <Narration {frame} isPlaying={player.isPlaying} />
    </div>{/if}
  {#if stop.show.includes('list') && frame.span.algorithm.list}
    <div>
      <ListPanel {frame} style={frame.span.algorithm.list} {pointed} onpoint={(cell) => (pointed = cell)} />
    </div>
  {/if}
  {#if frames.length === 1 && stop.show.includes('counters')}<div class="counters">
      <Counters {frame} />
    </div>{/if}
</div>

<style>
  .figure,
  figure {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .figure {
    gap: 0.35rem;
  }
  .room {
    position: relative;
    flex: 1;
    min-height: 12rem;
  }
  .mazes {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
  }
  figure {
    width: calc(100% / var(--columns) - 0.1px);
  }
  figcaption {
    font-size: 0.85em;
    font-weight: 600;
    text-align: center;
  }
  .controls,
  .corners {
    justify-content: center;
    gap: 0.25rem 1rem;
    min-height: 2.25rem;
  }
  .corners {
    gap: 0.3rem;
  }
  [role='alert'],
  .narration {
    text-align: center;
  }
  .narration {
    min-height: 3.9em;
    font-size: max(1rem, 0.85em);
    line-height: 1.3;
  }
  .counters {
    align-self: center;
    width: min(100%, 30rem);
  }
</style>
