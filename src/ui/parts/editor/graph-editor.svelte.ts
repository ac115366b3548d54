import { NO_CELL, type Cell } from '../../../graph/graph';
import { distanceBetween, distanceToSegment, towards, type Point } from '../../../graph/plane';
import { subgraph, withEdge, withNewVertex, withoutEdge, withVertex } from '../../../graph/graph-edits';
import { layOut, roundToTenths } from '../../../graph/graph-layout';
import {
  MAX_COORDINATE,
  MAX_VERTICES,
  NamedGraph,
  type GraphData,
  type Vertex,
} from '../../../graph/named-graph';
import { isGraph } from '../../../maze/maze-or-graph';
import { planOf } from '../../../run/plan';
import { moveMarker, type PlaceRole, type Setup, type SetupChanges } from '../../../run/setup';
import type { Editor } from './editor.svelte';

export const GRAPH_TOOLS = {
  vertex: {
    name: 'Vertices',
    help: 'Pick an empty spot to add a vertex. Drag one to move it, or pick it to change it.',
  },
  edge: {
    name: 'Edges',
    help: 'Drag from one vertex to another, or pick the two. Pick an edge to give it this weight.',
  },
  delete: { name: 'Delete', help: 'Pick a vertex or an edge to delete it.' },
};

export const FIRST_GRAPH: SetupChanges = {
  drawn: new NamedGraph(
    withEdge(withNewVertex(withNewVertex({ vertices: [], edges: [] }, -2, 0), 2, 0), 0, 1, 3),
  ),
  start: 'A',
  goals: ['B'],
};

/** Vertices that are nearer than this would hide one another. */
const MIN_GAP = 0.8;
const NUDGE_DISTANCE = 0.5;
const byName = new Intl.Collator('en', { numeric: true });

/** Edits a graph. It shares the maze editor's strokes and undo history. */
export class GraphEditor {
  tool: keyof typeof GRAPH_TOOLS = $state('vertex');
  /** For the next edge. */
  weight = $state(1);
  isDragging = $state(false);
  /** Counts the fresh layouts, after each of which the picture is fitted again. */
  layoutCount = $state(0);
  readonly graph: GraphData = $derived.by(() =>
    isGraph(this.setup.drawn) ? this.setup.drawn : { vertices: [], edges: [] },
  );
  private picked: Cell = $state(0);
  private edgeStart = $state.raw<{ cell: Cell; of: Setup }>();

  constructor(private readonly editor: Editor) {}

  get history(): Editor['history'] {
    return this.editor.history;
  }

  get setup(): Setup {
    return this.editor.setup;
  }

  /** The vertex that the form shows. */
  get selected(): Cell {
    return Math.max(0, Math.min(this.picked, this.graph.vertices.length - 1));
  }

  set selected(cell: Cell) {
    this.picked = cell;
  }

  /** The vertex that the next edge begins at, if one has been picked. */
  get joining(): Cell {
    return this.tool === 'edge' && this.edgeStart?.of === this.setup ? this.edgeStart.cell : NO_CELL;
  }

  /** What a click or Enter on a vertex does. */
  pick(cell: Cell): void {
    const { joining } = this;
    this.editor.beginStroke();
    if (this.tool === 'delete') return this.remove(cell);
    this.edgeStart = joining === NO_CELL ? { cell, of: this.setup } : undefined;
    if (joining !== NO_CELL && joining !== cell) this.join(joining, cell, this.weight);
    else this.selected = cell;
  }

  pickEdge(one: Cell, other: Cell): void {
    if (this.tool === 'delete') this.unjoin(one, other);
    else if (this.tool === 'edge') this.join(one, other, this.weight);
    if (this.tool !== 'delete') this.selected = one;
  }

  /** Begins an edge at this vertex, whatever was picked before. */
  joinFrom(cell: Cell): void {
    this.pickNothing();
    this.pick(cell);
  }

  pickNothing(): void {
    this.edgeStart = undefined;
  }

  /** Adds a vertex, by default near the selected one. */
  add(place = this.freePlace()): void {
    const { graph } = this;
    this.editor.beginStroke();
    if (graph.vertices.length === MAX_VERTICES)
      return this.refuse(`A graph can have at most ${MAX_VERTICES} vertices.`);
    if (!this.isFree(place, NO_CELL)) return this.refuse('That is too near to another vertex.');
    const { x, y } = roundToTenths(place);
    this.replace(withNewVertex(graph, x, y));
    this.selected = graph.vertices.length;
  }

  /** Moves a vertex as part of the current stroke, unless the place is taken. */
  move(cell: Cell, place: Point): void {
    const from = this.graph.vertices[cell];
    const to = roundToTenths(place);
    if (distanceBetween(from, to) > 0 && this.isFree(to, cell))
      this.editor.commit(this.changesTo(withVertex(this.graph, cell, to)));
  }

  /** Moves a vertex by a key, as a stroke of its own. */
  nudge(cell: Cell, direction: Point): void {
    const { x, y } = this.graph.vertices[cell];
    this.editor.beginStroke();
    this.move(cell, towards({ x, y }, { x: x + direction.x, y: y + direction.y }, NUDGE_DISTANCE));
  }

  change(cell: Cell, changes: Partial<Vertex>): void {
    this.replace(withVertex(this.graph, cell, changes));
  }

  join(one: Cell, other: Cell, weight: number): void {
    const maze = this.setup.drawn;
    if (!maze?.isLinked(one, other) || maze.cost(one, other) !== weight)
      this.replace(withEdge(this.graph, one, other, weight));
  }

  unjoin(one: Cell, other: Cell): void {
    this.replace(withoutEdge(this.graph, one, other));
  }

  remove(cell: Cell): void {
    const kept = [...this.graph.vertices.keys()].filter((other) => other !== cell);
    if (kept.length === 0) this.refuse('A graph needs at least one vertex.');
    else this.replace(subgraph(this.graph, kept), kept);
  }

  place(role: PlaceRole, cell: Cell): void {
    this.editor.replace(moveMarker(this.setup, role, cell));
  }

  layOutAgain(): void {
    const { vertices, edges } = this.graph;
    const points = layOut(vertices.length, edges);
    this.replace({ vertices: vertices.map((vertex, cell) => ({ ...vertex, ...points[cell] })), edges });
    this.layoutCount++;
  }

  /** The vertices' order is that of the table's columns, and it breaks ties. */
  sortByName(): void {
    const { vertices } = this.graph;
    const order = [...vertices.keys()].sort((one, other) =>
      byName.compare(vertices[one].name, vertices[other].name),
    );
    const { selected } = this;
    this.replace(subgraph(this.graph, order), order);
    this.selected = order.indexOf(selected);
  }

  private refuse(reason: string): void {
    this.editor.refusal = reason;
  }

  private isFree(place: Point, except: Cell): boolean {
    const isInReach = Math.max(Math.abs(place.x), Math.abs(place.y)) <= MAX_COORDINATE;
    return (
      isInReach &&
      this.graph.vertices.every(
        (vertex, cell) => cell === except || distanceBetween(vertex, place) >= MIN_GAP,
      )
    );
  }

  /** The first clear place on widening rings round the selected vertex. */
  private freePlace(): Point {
    const { vertices, edges } = this.graph;
    const { x, y } = vertices[this.selected];
    for (let turn = 0; ; turn++) {
      const reach = 2 + Math.floor(turn / 6);
      const angle = (Math.PI / 3) * (turn + 1);
      const place = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
      const isOffEdges =
        turn > 30 ||
        edges.every(([one, other]) => distanceToSegment(place, [vertices[one], vertices[other]]) > 0.6);
      if (isOffEdges && vertices.every((vertex) => distanceBetween(vertex, place) > 1.5)) return place;
    }
  }

  private replace(graph: GraphData, order?: readonly Cell[]): void {
    this.editor.replace(this.changesTo(graph, order));
  }

  /** The markers stay on their vertices. `order` has each vertex's old number. */
  private changesTo(graph: GraphData, order: readonly Cell[] = [...graph.vertices.keys()]): SetupChanges {
    const { start, goals, root } = planOf(this.setup);
    const nameOf = (cell: Cell): string | undefined => graph.vertices[order.indexOf(cell)]?.name;
    const keptGoals = goals.cells.flatMap((goal) => nameOf(goal) ?? []);
    return {
      drawn: new NamedGraph(graph),
      start: nameOf(start) ?? graph.vertices[0].name,
      goals: keptGoals.length > 0 ? keptGoals : graph.vertices.slice(-1).map(({ name }) => name),
      root: this.setup.root && (nameOf(root) ?? null),
    };
  }
}
