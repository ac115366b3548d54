import type { Counts, Findings, StepInContext } from '../algorithms/algorithm';
import { Maze } from '../maze/maze';
import type { Steps } from '../maze/step';
import { Board } from './board';
import { journey } from './journey';
import { phasesOf, type Phase } from './phases';
import { planOf, type Plan, type Setup } from './setup';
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
  private readonly steps: Steps;
  private readonly head: Board;

  constructor(
    readonly setup: Setup,
    private readonly maxSteps = MAX_STEPS,
    /** Practice runs a part of the journey, steered by the learner. */
    run: typeof journey = journey,
  ) {
    this.plan = planOf(setup);
    this.phases = phasesOf(setup);
    this.steps = run(setup, this.findings);
    this.log = new StepLog(this.plan.grid);
    this.head = setup.drawn ? Board.carved(setup.drawn) : new Board(new Maze(this.plan.grid));
    // As close together as keeps the whole journey of a million cells under 200 MB.
    this.keyframeInterval = Math.max(4096, Math.round(0.6 * this.plan.grid.size));
    this.keepKeyframe();
    while (this.length === 0) this.record(1);
  }

  get length(): number {
    return this.log.length;
  }

  /** A rough share of the work done, from 0 to 1. */
  get progress(): number {
    if (this.status !== 'recording') return 1;
    const withinPhase = this.head.counts.reached / this.plan.grid.size;
    const index = this.phases.findIndex(({ id }) => id === this.spans[this.spans.length - 1].id);
    return Math.max((index + withinPhase) / this.phases.length, this.length / this.maxSteps);
  }

  /** Records up to `count` more steps, or without a count the whole run. */
  record(count = Infinity): this {
    const { log, head, steps } = this;
    const until = log.length + count;
    while (this.status === 'recording' && log.length < until) {
      const next = steps.next();
      if (next.done) this.status = 'complete';
      else if (log.length === this.maxSteps) this.status = 'cut';
      else if (next.value.kind === 'pause') {
        if (count !== Infinity) break;
      } else if (next.value.kind === 'phase') this.beginSpan(next.value.line);
      else {
        log.push(next.value);
        head.apply(next.value);
        if (log.length === this.keyframes.length * this.keyframeInterval) this.keepKeyframe();
      }
    }
    this.extendSpan();
    return this;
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

  private beginSpan(id: string): void {
    const phase = this.phases.find((candidate) => candidate.id === id);
    if (!phase) throw new Error(`The journey has no phase "${id}".`);
    this.extendSpan();
    this.spans.push({
      ...phase,
      start: this.length,
      end: this.length,
      farthest: 0,
      counts: this.head.counts,
    });
    this.head.beginPhase();
  }

  private extendSpan(): void {
    const span = this.spans.at(-1);
    if (!span) return;
    span.end = this.length;
    span.farthest = this.head.counts.farthest;
    span.counts = { ...this.head.counts };
  }

  private keepKeyframe(): void {
    this.keyframes.push(new Board(this.head.maze).copyFrom(this.head));
  }
}
