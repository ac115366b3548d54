// Finds the grid or graph of each search in a run.
import { NO_CELL } from '../../../../graph/graph';
import type { Job } from '../../../../graph/job';
import type { Script } from '../../protocol';
import type { Trace } from '../../trace';
import { keyOf } from '../data';
import { withCount } from '../graph-world';
import type { Hints } from '../guesses';
import { candidatesFor, gridNow, namedValues } from './candidates';
import { cluesIn } from './clues';
import { endsOf } from './ends';
import { graphScene } from './graph-scene';
import { drawGrids, gridScene } from './grid-scene';
import type { GridShape } from './grid-shapes';
import type { Act, Candidate, Scene, Setting } from './scene';
import { areSame, PlainReader } from './script-reader';
import { Survey, type CallSpan, type Search } from './searches';

export interface Pictures {
  setting: Setting;
  /** In order. A run with no steps has none. */
  acts: Act[];
}

/** A function that has searched so often with no grid or graph is not looked at again. */
const MAX_MISSES = 20;

/** Whether a grid is nearly all wall, as it is before a maze is carved in it. */
function isSolid({ tiles }: GridShape, { script }: Setting): boolean {
  const all = tiles.flat();
  return (
    /random/.test(script.source) &&
    all.filter((tile) => tile === '#' || tile === 1).length > 0.85 * all.length
  );
}

/** A grid is read as it was before the search could write into it, unless the search makes it. */
function readEarly(world: Candidate, search: Search, setting: Setting): [Candidate, number] {
  const { trace, survey } = setting;
  const grown = survey.lastStep(world.value, 'grown');
  if (world.shape.kind !== 'grid') return [world, search.moment];
  const position = isSolid(world.shape, setting)
    ? search.end
    : Math.min(search.moment, Math.max(search.begin, grown));
  trace.seek(position);
  const shape = gridNow(setting, world);
  trace.seek(search.moment);
  // A grid of one tile is still to be filled in.
  const isFilled = shape && new Set(shape.tiles.flat().map(keyOf)).size > 1;
  return isFilled ? [{ ...world, shape }, position] : [world, search.moment];
}

function sceneOf(search: Search, setting: Setting): Scene {
  const [best, ...others] = candidatesFor(search, setting);
  if (!best || best.score <= 0)
    return { reader: new PlainReader(setting), rivals: best ? [best, ...others] : [], readAt: 0 };
  const [world, readAt] = readEarly(best, search, setting);
  const { shape } = world;
  return {
    ...(shape.kind === 'grid'
      ? gridScene(world, shape, setting)
      : graphScene(world, withCount(shape, world.size.rows), setting)),
    rivals: others,
    readAt,
  };
}

/** Whether a search goes on in the world of the one before, which is unchanged but for that search's own marks. */
function continues(
  { scene: { world, readAt }, search: before }: Act,
  search: Search,
  { trace, survey }: Setting,
  isMarked: boolean,
): boolean {
  if (!world || before.home.container.type !== search.home.container.type) return false;
  const isHeld = (call?: CallSpan): boolean | undefined => {
    const value = call && new Map(namedValues(trace, call.container)).get(world.name);
    return value === undefined ? call && isHeld(call.caller) : areSame(trace, value, world.value);
  };
  return Boolean(isHeld(search.home)) && (isMarked || survey.lastStep(world.value, 'changed') <= readAt);
}

/** An example is shown from the call that takes it up, or else from when it is made. */
function firstStepOf({ home, begin }: Search, { world }: Scene, after: number, { survey }: Setting): number {
  const steps = [begin, survey.bornAt(world?.value ?? null) ?? begin];
  for (let call: CallSpan | undefined = home; call; call = call.caller) steps.push(call.begin);
  const entry = steps
    .slice(2)
    .filter((step) => step > after)
    .at(-1);
  return entry ?? Math.min(...steps.filter((step) => step > after), Math.max(begin, after + 1));
}

function* actsOf(searches: readonly Search[], setting: Setting): Job<Act[]> {
  const { trace } = setting;
  const acts: Act[] = [];
  const misses = new Map<string, number>();
  let isMarked = false;
  for (const [index, search] of searches.entries()) {
    const name = search.home.container.type;
    if ((misses.get(name) ?? 0) > MAX_MISSES) continue;
    const last = acts.at(-1);
    trace.seek(search.moment);
    const isContinued: boolean = last !== undefined && continues(last, search, setting, isMarked);
    if (last && isContinued && last.search.home === search.home && search.sign === 'layer') {
      last.search = { ...last.search, end: search.end };
      continue;
    }
    const scene: Scene = last && isContinued ? last.scene : sceneOf(search, setting);
    const from = last ? firstStepOf(search, scene, last.search.end, setting) : 0;
    const act = { from, search, scene, ...endsOf(search, scene.reader) };
    if (scene.world) acts.push(act);
    else misses.set(name, (misses.get(name) ?? 0) + 1);
    const example = trace.containerOf(scene.world?.value ?? null);
    if (example) setting.examples.add(example);
    if (scene.world && !isContinued) {
      trace.seek(search.end);
      isMarked = Boolean(scene.marks?.().length);
    }
    if (!isContinued || index % 8 === 7) yield index / searches.length;
  }
  return acts;
}

/** It moves the trace, so nothing else may read that meanwhile. */
export function* findPictures(script: Script, input: string, trace: Trace, hints: Hints = {}): Job<Pictures> {
  const survey = yield* new Survey(trace).read();
  const setting: Setting = {
    script,
    input,
    trace,
    survey,
    hints,
    clues: cluesIn(script),
    examples: new Set(),
  };
  for (const searches of [() => survey.searches(), () => survey.loops(), () => survey.wholeRun()]) {
    const acts = yield* actsOf(searches(), setting);
    yield* drawGrids(acts, setting);
    if (acts.length > 0) return { setting, acts };
  }
  const acts = survey.wholeRun().map((search) => {
    trace.seek(search.moment);
    return { from: 0, search, scene: sceneOf(search, setting), start: NO_CELL, goal: NO_CELL };
  });
  return { setting, acts };
}

export function actAt({ acts }: Pictures, position: number): Act | undefined {
  return acts.findLast(({ from }) => from <= position);
}
