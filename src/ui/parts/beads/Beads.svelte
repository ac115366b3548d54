<!-- The maze as beads on strings. It lies flat while it is carved, then hangs from where the search began. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { findingArms } from '../../../algorithms/hanging';
  import { floorColours } from '../../../drawing/grid/floors';
  import { fromPixel, inkOn } from '../../../drawing/pens/palette';
  import { pathColour, showsCosts, type Picture } from '../../../drawing/picture';
  import { letterOf, symbol } from '../../../drawing/symbols';
  import { NO_CELL, UNREACHED, type Cell } from '../../../graph/graph';
  import { finish } from '../../../graph/job';
  import { between, type Point } from '../../../graph/plane';
  import { edgesOf } from '../../../maze/graph-data';
  import { forEachPassage } from '../../../maze/measures';
  import { isGraph, longestName } from '../../../maze/named-graph';
  import { labelOf } from '../../../run/ratings';
  import type { ProofStage } from '../../../teaching/lessons/lesson';
  import { paletteOf } from '../../platform/palette';
  import { hangingBeads, lyingBeads, middleOfString, type BeadLayout } from './bead-layout';

  interface Props {
    picture: Picture;
    proof?: ProofStage;
    onchoose?: (cell: Cell) => void;
    /** Whether a bead holds its number, and has its name beside it. */
    hasLabels?: boolean;
  }
  const { picture, proof, onchoose, hasLabels = false }: Props = $props();

  const SWING_MS = 1100;
  const SMALLEST_NAMED_BEAD = 10;
  const SMALLEST_WEIGHED_BEAD = 7;
  const palette = $derived(paletteOf());
  let width = $state(0);
  let height = $state(0);

  const { frame } = $derived(picture);
  const { timeline } = $derived(frame);
  const { grid, start, root } = $derived(timeline.plan);
  const held = $derived.by(() => {
    const { span, board } = frame;
    if (!board.hasDistances) return NO_CELL;
    return span.subject === 'route' ? start : span.id === 'find-a' ? root : board.marks.a;
  });
  // Once there are distances the walls are final, so neither of these need follow the frame.
  const target = $derived.by(() => {
    void timeline;
    if (held === NO_CELL) return lyingBeads(grid, width, height);
    return hangingBeads(
      untrack(() => frame.board.maze),
      held,
      width,
      height,
    );
  });
  const arms = $derived(
    proof && held === root
      ? finish(
          findingArms(
            untrack(() => frame.board.maze),
            timeline.plan.root,
          ),
        )
      : undefined,
  );

  const layout = new Tween<BeadLayout>({ centres: [], radius: 0 }, { easing: cubicInOut });
  let laidOutFor = '';
  $effect.pre(() => {
    const space = `${grid.size} ${width} ${height}`;
    const swings = space === laidOutFor && !prefersReducedMotion.current;
    laidOutFor = space;
    const next = target;
    untrack(() => layout.set(next, { duration: swings ? SWING_MS : 0 }));
  });
  const { centres, radius } = $derived(layout.current.centres.length === grid.size ? layout.current : target);

  const middleOf = (one: Cell, other: Cell): Point =>
    middleOfString(centres[one], centres[other], radius, held !== NO_CELL);
  function stringThrough(cells: ArrayLike<Cell>): string {
    return Array.from(cells, (cell, index) => {
      const { x, y } = centres[cell];
      if (index === 0) return `M${x} ${y}`;
      const bend = between(
        between(centres[cells[index - 1]], centres[cell], 0.5),
        middleOf(cells[index - 1], cell),
        2,
      );
      return `Q${bend.x} ${bend.y} ${x} ${y}`;
    }).join('');
  }
  const strings = $derived.by(() => {
    let outline = '';
    forEachPassage(frame.board.maze, (cell, neighbour) => (outline += stringThrough([cell, neighbour])));
    return outline;
  });
  const isNumbered = $derived(picture.numbers && frame.board.hasDistances && hasLabels);
  const isNameOutside = $derived(isNumbered || longestName(grid) > 3);
  function inside(cell: Cell): string {
    if (!isNumbered) return isNameOutside ? '' : grid.nameOf(cell);
    return frame.board.distance[cell] === UNREACHED ? '' : String(labelOf(frame, cell));
  }
  const weights = $derived(
    showsCosts(frame) && radius >= SMALLEST_WEIGHED_BEAD ? edgesOf(frame.board.maze) : [],
  );
  const floorOf = $derived(floorColours(picture, palette, palette.waiting));
  const tags = $derived(
    arms
      ? [
          { name: 'C', cell: arms.c[0] },
          { name: 'D', cell: arms.d[0] },
          { name: 'M', cell: arms.d[arms.d.length - 1] },
        ]
      : [],
  );
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    role="img"
    aria-label="Maze as beads on strings, {held === NO_CELL
      ? 'lying flat'
      : `hanging from ${grid.nameOf(held)}`}"
  >
    {#if arms}
      <path d={stringThrough(arms.d)} stroke={palette.ember} stroke-width={2.45 * radius} />
      <path
        class={{ dropped: proof === 'swap' }}
        d={stringThrough(arms.c)}
        stroke={palette.ember}
        stroke-width={2.45 * radius}
      />
      {#if proof === 'swap'}
        <path
          class="grows"
          pathLength="1"
          d={stringThrough([...arms.a].reverse())}
          stroke={palette.ember}
          stroke-width={2.45 * radius}
        />
      {/if}
    {/if}
    <path d={strings} stroke={palette.muted} stroke-width={Math.max(1, radius / 7)} />
    <path
      d={stringThrough(frame.board.path.view())}
      stroke={palette[pathColour(picture)]}
      stroke-width={radius / 2}
    />
    {#if arms && proof !== 'path'}<path
        d={stringThrough(arms.a)}
        stroke={palette.far}
        stroke-width={radius / 1.6}
      />{/if}
    {#if picture.pointedWall && frame.board.maze.isLinked(...picture.pointedWall)}<path
        d={stringThrough(picture.pointedWall)}
        stroke={palette.ember}
        stroke-width={radius / 2}
      />{/if}
    {#each weights as [one, other, cost], index (index)}
      {const { x, y } = $derived(middleOf(one, other))}
      <text class="beside weight" {x} {y}>{cost}</text>
    {/each}
    {#each centres as { x, y }, cell (cell)}
      {const role = $derived(picture.markers.findLast((marker) => marker.cell === cell)?.role)}
      {const marker = $derived(role && symbol(role, { x: 0, y: 0 }, Math.max(22, 2.9 * radius), palette))}
      {const isLettered = $derived(
        role &&
          (radius < SMALLEST_NAMED_BEAD ||
            (role !== 'root' && role !== 'start' && !(isNumbered && role === 'goal' && inside(cell)))),
      )}
      <!-- The keyboard chooses cells on the maze beside the beads, or by name. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
      <g transform="translate({x} {y})" class={{ chooses: onchoose }} onclick={() => onchoose?.(cell)}>
        {#if marker}
          <path
            d={marker.outline}
            style:fill={marker.style.fill}
            stroke={marker.style.stroke}
            stroke-width={marker.style.width}
          />
        {:else}
          <circle
            r={radius}
            fill={fromPixel(floorOf(cell))}
            stroke={palette.ink}
            stroke-width={Math.min(1.5, radius / 5)}
          />
        {/if}
        {#if isLettered || radius >= SMALLEST_NAMED_BEAD}
          <text
            class={{ small: !isLettered && radius < 13 }}
            style:--size="{Math.max(
              isLettered ? 11 : 0,
              radius * (isLettered ? 1.2 : Math.min(0.95, 2.7 / inside(cell).length)),
            )}px"
            fill={marker ? marker.ink : inkOn(floorOf(cell), palette)}
          >
            {isLettered && role ? letterOf(role, grid) : inside(cell)}
          </text>
        {/if}
        {#if isNameOutside && (radius >= 13 || isGraph(grid))}<text
            class="beside name"
            x={0.8 * radius + 3}
            y={-0.8 * radius - 5}
          >
            {grid.nameOf(cell)}
          </text>{/if}
        {#if cell === picture.pointed}<circle
            r={radius * 1.3}
            fill="none"
            stroke={palette.focus}
            stroke-width="3"
          />{/if}
      </g>
    {/each}
    {#each tags as { name, cell } (name)}
      <text
        class="tag"
        x={centres[cell].x + (name === 'M' ? -1 : 1) * (1.25 * radius + 12)}
        y={centres[cell].y - (name === 'M' ? radius / 2 : 0)}
      >
        {name}
      </text>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    margin: 0.5rem 1.25rem;
  }
  svg {
    position: absolute;
    overflow: visible;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* Names that would be too small for a back row are left to the picture beside. */
  :global(.presenting) .small {
    display: none;
  }

  text {
    font-size: max(var(--least-text), var(--size));
    font-weight: 650;
    text-anchor: middle;
    dominant-baseline: central;
    user-select: none;
  }
  .beside {
    --size: 0.8125rem;
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 4;
    font-weight: 500;
    paint-order: stroke;
  }

  .weight {
    font-style: italic;
  }

  .name {
    text-anchor: start;
  }

  .tag {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 5;
    font-size: 1.5rem;
    font-weight: 700;
    paint-order: stroke;
  }
  .chooses {
    cursor: pointer;
  }
  .dropped {
    opacity: 0.15;
    animation: drop 1s;
  }
  .grows {
    stroke-dasharray: 1 2;
    animation: grow 1s;
  }
  @keyframes drop {
    from {
      opacity: 1;
    }
  }
  @keyframes grow {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
