<!-- A small maze that a generator really makes. -->
<script lang="ts">
  import { group } from 'd3-array';
  import { geometryOf } from '../../../drawing/geometry/tilings';
  import { scaled, traceCell, traceMaze } from '../../../drawing/geometry/walls';
  import type { Shape } from '../../../maze/grid';
  import { groundOf } from '../../../maze/terrain';
  import { makeMaze } from '../../../run/make-maze';
  import { DEFAULT_SETUP, isTerrain } from '../../../run/setup';

  const { generator, shape }: { generator: string; shape: Shape } = $props();

  const SIZES: Record<Shape, { rows: number; cols: number }> = {
    square: { rows: 7, cols: 10 },
    hex: { rows: 6, cols: 8 },
    triangle: { rows: 5, cols: 12 },
    polar: { rows: 4, cols: 1 },
  };
  /** Terrain needs more cells to show a lake and a forest. */
  const TERRAIN_SIZE = { rows: 14, cols: 20 };

  const spec = $derived({ ...DEFAULT_SETUP, generator, shape });
  const maze = $derived(makeMaze({ ...spec, ...(isTerrain(spec) ? TERRAIN_SIZE : SIZES[shape]) }));
  const surface = $derived(scaled(geometryOf(maze.grid), 10));
  const grounds = $derived(
    group(maze.hasTerrain ? maze.grid.cells() : [], (cell) => groundOf(maze.cellCost(cell))),
  );
</script>

<svg viewBox="0 0 {10 * surface.geometry.width} {10 * surface.geometry.height}" aria-hidden="true">
  {#each grounds as [ground, cells] (ground)}
    <path d={cells.map((cell) => traceCell(surface, cell)).join('')} style:fill="var(--{ground})" />
  {/each}
  <path class="walls" d={traceMaze(surface, maze)} />
</svg>

<style>
  svg {
    overflow: visible;
    width: 100%;
    height: 3.1rem;
  }

  .walls {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.1;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
</style>
