import type { Counts, Findings, StepInContext } from '../algorithms/explanation';
import type { Step, Steps } from '../algorithms/step';
import { finish, PIECE, type Job } from '../graph/job';
import { Maze } from '../maze/maze';
import { Board } from './board';
import { wholeJourney, type Journey } from './journey';
import { phasesOf, type Phase } from './phases';
import { planOf, type Plan } from './plan';
import type { Setup } from './setup';
import { StepLog } from './step-log';

export const MAX_STEPS = 30_000_000;

/** A phase with its place on the timeline: it holds the positions after `start`, up to `end`. */
export interface Span extends Phase {
  start: number;
  end: number;
  /** The greatest distance on the board at its end, so that colours hold still while it plays. */
  farthest: number;
  /** The counts at its end. */
  counts: Counts;
}

/** A run, recorded once. A position is a number of steps taken, from 0 to `length`. */
export class Timeline {
  readonly plan: Plan;
  readonly log: StepLog;
  readonly spans: Span[] = [];
  readonly findings: Findings = {};
  /** `cut` is a run that reached the step limit. */
  status: 'recording' | 'complete' | 'cut' = 'recording';

  /** Keyframe k is the board at position k * keyframeInterval. */
  readonly keyframes: Board[] = [];
  readonly keyframeInterval: number;

  private readonly phases: Phase[];
  private readonly head: Board;

  constructor(
    readonly setup: Setup,
    /** Races and practice run only a part of the whole. */
    private readonly journey: (setup: Setup, findings: Findings) => Journey<unknown> = wholeJourney,
    private readonly maxSteps = MAX_STEPS,
  ) {
    this.plan = planOf(setup);
    this.phases = phasesOf(setup);
    this.log = new StepLog(this.plan.grid);
    this.head = setup.drawn ? Board.carved(setup.drawn) : new Board(new Maze(this.plan.grid));
    // As close together as keeps the whole journey of a million cells under 200 MB.
    this.keyframeInterval = Math.max(4096, Math.round(0.6 * this.plan.grid.size));
    this.keepKeyframe();
    // There is a phase to show even before the first step is recorded.
    this.beginSpan(this.phases[0].id);
  }

  get isCut(): boolean {
    return this.status === 'cut';
  }

  get length(): number {
    return this.log.length;
  }

  /** A rough share of the work done, from 0 to 1. */
  private get progress(): number {
    const withinPhase = this.head.counts.reached / this.plan.grid.size;
    const index = this.phases.findIndex(({ id }) => id === this.spans[this.spans.length - 1].id);
    return Math.max((index + withinPhase) / this.phases.length, this.length / this.maxSteps);
  }

  /** Records the run. Whatever has been recorded at a rest can be played. */
  *recording(): Job<this> {
    if (this.status !== 'recording') return this;
    const legs = this.journey(this.setup, this.findings);
    const isLarge = this.plan.grid.size > PIECE;
    let restedAt = 0;
    for (let leg = legs.next(); !leg.done;) {
      const stop = this.recordBatch(leg.value);
      if (this.isCut) return this;
      if (stop?.done) leg = legs.next(stop.value);
      else if (stop?.value.kind === 'phase') this.beginSpan(stop.value.line);

      const isPause = !stop?.done && stop?.value.kind === 'pause';
      if (!isLarge && !isPause && this.length - restedAt < PIECE) continue;
      restedAt = this.length;
      yield this.progress;
    }
    this.status = 'complete';
    return this;
  }

  /** Records the whole run at once. */
  record(): this {
    return finish(this.recording());
  }

  /** The phase of the step that led to a position. */
  spanAt(position: number): Span {
    return this.spans.findLast(({ start }) => start < position) ?? this.spans[0];
  }

  /** The step that led to a position, which must be 1 or more. */
  contextAt(position: number): StepInContext {
    const { start, end } = this.spanAt(position);
    return {
      step: this.log.at(position - 1),
      previous: position - 1 > start ? this.log.at(position - 2) : undefined,
      next: position < end ? this.log.at(position) : undefined,
    };
  }

  /** Fills the log first, and then brings the board up to it. Two short loops are quicker than one long one. */
  private recordBatch(steps: Steps<unknown>): IteratorResult<Step, unknown> | undefined {
    const { log, maxSteps } = this;
    const [from, nextKeyframe] = [log.length, this.keyframes.length * this.keyframeInterval];
    // One step past the limit shows that there was more to come.
    const stop = log.fill(steps, Math.min(from + PIECE, nextKeyframe, maxSteps + 1));
    if (log.length > maxSteps) [log.length, this.status] = [maxSteps, 'cut'];
    log.replay(from, log.length, this.head);
    if (log.length === nextKeyframe) this.keepKeyframe();
    this.extendSpan();
    return stop;
  }

  private beginSpan(id: string): void {
    const phase = this.phases.find((candidate) => candidate.id === id);
    if (!phase) throw new Error(`The journey has no phase "${id}".`);
    if (this.length === 0) this.spans.pop();
    this.spans.push({
      ...phase,
      start: this.length,
      end: this.length,
      farthest: 0,
      counts: { ...this.head.counts },
    });
    this.head.beginPhase();
  }

  private extendSpan(): void {
    const span = this.spans[this.spans.length - 1];
    span.end = this.length;
    span.farthest = this.head.counts.farthest;
    span.counts = { ...this.head.counts };
  }

  private keepKeyframe(): void {
    this.keyframes.push(new Board(this.head.maze).copyFrom(this.head));
  }
}
