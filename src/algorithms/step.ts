import { NO_CELL, type Cell } from '../graph/graph';
import { finish, SLICE_SIZE, type Job } from '../graph/job';

/** One bit for each verb of `Step`, and one for each mark. */
export const Action = {
  makeCurrent: 1 << 0,
  link: 1 << 1,
  unlink: 1 << 2,
  setCost: 1 << 3,
  label: 1 << 4,
  addToList: 1 << 5,
  takeFromList: 1 << 6,
  popList: 1 << 7,
  addToPath: 1 << 8,
  scan: 1 << 9,
  remember: 1 << 10,
} as const;

export const Mark = {
  /** It is part of the maze. With no cell, the whole maze is finished. */
  carved: 1 << 11,
  filled: 1 << 12,
  /** A second flood begins at it, beside the first. */
  goal: 1 << 13,
  /** The ends that the two floods find. */
  A: 1 << 14,
  B: 1 << 15,
  /** The wall between the two cells is looked at. */
  wall: 1 << 16,
  /** The sets of the two cells become one. */
  merged: 1 << 17,
  /** It is the top left of the rectangle being worked on. The step's number is the bottom right. */
  chamber: 1 << 18,
  /** The edge between the two cells joins the queue of a spanning tree's algorithm. */
  waiting: 1 << 19,
  /** That edge joins the tree, and the step's number is its cost. With no other cell, a tree begins at this one. */
  accepted: 1 << 20,
  rejected: 1 << 21,
  /** With a label: the other cell becomes the parent, even if the distance stays the same. */
  newParent: 1 << 22,
  /** With a label: the cell counts as examined at once, and does not join the frontier. */
  examined: 1 << 23,
} as const;

/** Places on the list, besides those counted from its front. */
export const AT_THE_BACK = -1;
export const IN_READING_ORDER = -2;

/**
 * One thing that an algorithm did. It has a name, which picks its sentence and its line of pseudocode, and it is
 * about one cell. The verbs say what happens to that cell. "The list" is the algorithm's queue, stack or run.
 *
 *     yield step('discover', next, current).label(3).addToList();
 */
export class Step {
  constructor(
    readonly name: string,
    readonly cell: Cell,
    /** The neighbour that the cell was reached from, or is linked to. */
    readonly other: Cell,
    /** The number that its verb was given. A step has one number. */
    public value = 0,
    public actions = 0,
    public place = AT_THE_BACK,
  ) {}

  /** The cell becomes the current one, and counts as examined. */
  makeCurrent(): this {
    return this.add(Action.makeCurrent);
  }

  /** Opens the wall between the two cells. With no cell, it opens every inner wall. */
  link(): this {
    return this.add(Action.link);
  }

  /** Builds a straight wall, so many cells long, that begins between the two cells and runs right or down. */
  unlink(length = 1): this {
    return this.add(Action.unlink).note(length);
  }

  /** Gives the passage between the two cells a cost. With no other cell, it is the cost of entering this one. */
  setCost(cost: number): this {
    return this.add(Action.setCost).note(cost);
  }

  /** Gives the cell a distance, with the other cell as its parent. With no other cell, a new search begins. */
  label(distance: number): this {
    return this.add(Action.label).note(distance);
  }

  /** Given a place from the front, a cell that is on the list already moves there. */
  addToList(place = AT_THE_BACK): this {
    this.place = place;
    return this.add(Action.addToList);
  }

  /** Its place from the front spares a search through a long list. */
  takeFromList(place = AT_THE_BACK): this {
    this.place = place;
    return this.add(Action.takeFromList);
  }

  /** The newest cell leaves the list, or so many do. The newest that is left becomes current. */
  popList(count?: number): this {
    return this.add(Action.popList).note(count ?? 0);
  }

  /** The path grows to the cell, which becomes current. The step's number, 1 unless noted, is how many cells tied. */
  addToPath(): this {
    return this.add(Action.addToPath).makeCurrent().note(1);
  }

  /** Looks along a row at so many cells, from this one. */
  scan(count: number): this {
    return this.add(Action.scan).note(count);
  }

  /** The algorithm holds so many things in memory that are not on the list. */
  remember(count: number): this {
    return this.add(Action.remember).note(count);
  }

  mark(mark: keyof typeof Mark): this {
    return this.add(Mark[mark]);
  }

  /** A number for the step's sentence. It changes nothing. */
  note(value: number): this {
    this.value = value;
    return this;
  }

  /** Whether it has this action or mark. */
  does(action: number): boolean {
    return (this.actions & action) !== 0;
  }

  private add(action: number): this {
    this.actions |= action;
    return this;
  }
}

/** A step with no cell leaves no cell current. */
export function step(name: string, cell = NO_CELL, other = NO_CELL): Step {
  return new Step(name, cell, other);
}

/** As in "label addToList". */
export function verbsOf(step: Step): string {
  const verbs = Object.entries(Action).filter(([, action]) => step.does(action));
  const isMark = Object.values(Mark).some((mark) => step.does(mark));
  return [...verbs.map(([verb]) => verb), ...(isMark ? ['mark'] : [])].join(' ') || 'note';
}

/** Begins one of the algorithm's phases. It takes no place on the timeline. */
export class PhaseStart {
  constructor(readonly id: string) {}
}

export const phase = (id: string): PhaseStart => new PhaseStart(id);

/** A running algorithm. It yields its steps and returns its result, and like any job it may yield its progress. */
export type Steps<Result = void> = Generator<Step | PhaseStart | number | undefined, Result, void>;

/**
 * Runs an algorithm as a job, and does something with its steps. It reads them straight from their generator, since
 * passing each one up through `yield*` would add half again to the time.
 */
export type Recorder = <Result>(steps: Steps<Result>, phaseId?: string) => Job<Result>;

export function watchSteps(watch: (step: Step) => void): Recorder {
  return function* (steps) {
    for (let count = 1; ; count++) {
      const { done, value } = steps.next();
      if (done) return value;
      if (value instanceof Step) watch(value);
      else if (!(value instanceof PhaseStart)) yield;
      if (count % SLICE_SIZE === 0) yield;
    }
  };
}

export const ignoreSteps = watchSteps(() => {});

/** Runs an algorithm to its end at once. */
export function resultOf<Result>(steps: Steps<Result>): Result {
  return finish(ignoreSteps(steps));
}
