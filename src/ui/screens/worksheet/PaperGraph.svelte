<!-- A small graph in black strokes, at its true size on paper. Lengths inside the picture are in millimetres. -->
<script lang="ts">
  import { sizeInWords } from '../../../algorithms/terms';
  import { kindOf } from '../../../drawing/kinds';
  import { through } from '../../../drawing/pens/outlines';
  import type { Cell } from '../../../graph/graph';
  import { between, type Point } from '../../../graph/plane';
  import { edgesOf } from '../../../maze/graph-data';
  import type { Diagram } from '../../../teaching/worksheets/sheet-kind';

  const { diagram, millimetres, isKey }: { diagram: Diagram; millimetres: number; isKey: boolean } = $props();

  const { maze, routes } = $derived(diagram);
  const { grid } = $derived(maze);
  const geometry = $derived(kindOf(grid).geometry);
  const [width, height] = $derived([geometry.width * millimetres, geometry.height * millimetres]);
  const at = (cell: Cell): Point => {
    const { x, y } = geometry.centre(cell);
    return { x: x * millimetres, y: y * millimetres };
  };
</script>

<svg
  role="img"
  aria-label="Maze as a graph, of {sizeInWords(grid)}"
  width="{width}mm"
  height="{height}mm"
  viewBox="0 0 {width} {height}"
  font-size="4"
>
  <g fill="none" stroke="#000">
    <path
      d={edgesOf(maze)
        .map(([one, other]) => through([at(one), at(other)]))
        .join('')}
      stroke-width="0.35"
    />
    {#each isKey ? routes : [] as route, index (index)}<path
        d={through(route.map(at))}
        stroke-width="1.2"
        stroke-dasharray={index > 0 ? 1.5 : undefined}
      />{/each}
  </g>
  {#each maze.hasCosts ? edgesOf(maze) : [] as [one, other, cost], index (index)}
    {const { x, y } = $derived(between(at(one), at(other), 0.5))}
    <circle cx={x} cy={y} r="2.6" /><text {x} {y} font-style="italic">{cost}</text>
  {/each}
  {#each grid.cells() as cell (cell)}
    {const { x, y } = $derived(at(cell))}
    <circle cx={x} cy={y} r="4.2" stroke="#000" stroke-width="0.5" /><text
      {x}
      {y}
      font-size="4.5"
      font-weight="700"
    >
      {grid.nameOf(cell)}
    </text>
  {/each}
</svg>

<style>
  svg {
    display: block;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  text {
    transform: translateY(0.36em);
  }

  circle {
    fill: #fff;
  }
</style>
