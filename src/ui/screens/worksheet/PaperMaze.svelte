<!-- A maze in black strokes, at its true size on paper. Lengths inside the picture are in millimetres. -->
<script lang="ts">
  import { sizeInWords } from '../../../algorithms/terms';
  import { wholeOf } from '../../../drawing/geometry/boxes';
  import type { Wall } from '../../../drawing/geometry/geometry';
  import { geometryOf } from '../../../drawing/geometry/tilings';
  import { scaled, traceWalls, wayThrough } from '../../../drawing/geometry/walls';
  import type { Cell } from '../../../graph/graph';
  import { columnName, shapeOf } from '../../../maze/tiling';
  import type { Diagram } from '../../../teaching/worksheets/sheet-kind';

  const { diagram, millimetres, isKey }: { diagram: Diagram; millimetres: number; isKey: boolean } = $props();

  /** Room for the coordinates, and for the thickness of the outer wall. */
  const [BEFORE, AFTER] = [6, 1];

  const { maze, numbers, hidesWalls } = $derived(diagram);
  const { grid } = $derived(maze);
  const half = $derived(millimetres / 2);
  const geometry = $derived(geometryOf(grid));
  const isSquare = $derived(shapeOf(grid) === 'square');
  const width = $derived(geometry.width * millimetres + BEFORE + AFTER);
  const height = $derived(geometry.height * millimetres + BEFORE + AFTER);
  const cells = $derived([...Array(grid.size).keys()]);
  const marks = $derived({ ...diagram.marks, ...(isKey && diagram.keyMarks) });

  const x = (cell: Cell): number => geometry.centre(cell).x * millimetres;
  const y = (cell: Cell): number => geometry.centre(cell).y * millimetres;

  const surface = $derived(scaled(geometry, millimetres));
  const innerWalls = $derived([...geometry.innerWalls(wholeOf(geometry))]);
  const isShown = ({ cell, side }: Wall): boolean => !maze.isOpen(cell, side) && (isKey || !hidesWalls);
  const walls = $derived(
    traceWalls(surface, geometry.outerWalls()) + traceWalls(surface, innerWalls, isShown),
  );
</script>

<figure>
  {#if diagram.caption}<figcaption>{diagram.caption}</figcaption>{/if}
  <svg
    role="img"
    aria-label="Maze, {isSquare ? `${grid.rows} by ${grid.cols}` : sizeInWords(grid)}"
    width="{width}mm"
    height="{height}mm"
    viewBox="{-BEFORE} {-BEFORE} {width} {height}"
    font-size="3.5"
  >
    {#if isSquare}{#each { length: grid.cols }, col}<text x={x(col)} y="-3.5">{columnName(col)}</text>{/each}
      {#each { length: grid.rows }, row}<text x="-3.5" y={y(row * grid.cols)}>{row + 1}</text>{/each}{/if}
    <g fill="none" stroke="#000">
      {#if numbers}<path
          d={traceWalls(surface, innerWalls, (wall) => !isShown(wall))}
          stroke-width="0.2"
          stroke-dasharray="0.3 1"
        />{/if}
      <path d={walls} stroke-width="0.9" stroke-linecap={isSquare ? 'square' : 'round'} />
      {#each isKey ? diagram.routes : [] as route, index (index)}
        <polyline
          points={wayThrough(geometry, route)
            .map((point) => `${point.x * millimetres},${point.y * millimetres}`)
            .join(' ')}
          stroke-width={numbers ? 0.4 : 1.6}
          stroke-linecap={numbers ? 'butt' : 'round'}
          stroke-dasharray={!numbers ? '0 2.5' : index > 0 ? 1 : undefined}
        />
      {/each}
    </g>
    {#each maze.hasCosts ? cells : [] as cell (cell)}
      {#each maze.neighbours(cell).filter((next) => next > cell && maze.cost(cell, next) > 1) as next (next)}
        <g transform="translate({(x(cell) + x(next)) / 2} {(y(cell) + y(next)) / 2})">
          <circle r="2.6" stroke="#000" stroke-width="0.2" />
          <text>{maze.cost(cell, next)}</text>
        </g>
      {/each}
    {/each}
    {#each (isKey && numbers) || [] as labels, cell (cell)}
      <g transform="translate({x(cell)} {y(cell)})">
        <circle r="3" />
        <text font-size="4.2" font-weight="600">{labels.at(-1)}</text>
        {#if labels.length > 1}
          <text x={half / 2} y={-half / 2} text-decoration="line-through">
            {labels.slice(0, -1).join(' ')}
          </text>
        {/if}
      </g>
    {/each}
    {#each Object.entries(marks) as [cell, letter] (cell)}
      <!-- In the corner, wherever the middle is for writing in. -->
      {const shift = $derived(numbers ? 2.8 - half : 0)}
      <g transform="translate({x(+cell) + shift} {y(+cell) + shift})">
        {#if !numbers}<circle r="3.6" stroke="#000" stroke-width="0.4" />{/if}
        <text font-size={numbers ? 4 : 5} font-weight="700">{letter}</text>
      </g>
    {/each}
  </svg>
</figure>

<style>
  svg {
    display: block;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  text {
    dominant-baseline: central;
  }
  circle {
    fill: #fff;
  }
  figcaption {
    padding: 2mm 0 1mm 6mm;
    font-weight: 600;
  }
</style>
