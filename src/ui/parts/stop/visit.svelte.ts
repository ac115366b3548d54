import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Job } from '../../../graph/job';
import { measure } from '../../../graph/measures';
import { placeName } from '../../../maze/places';
import { SPEEDS } from '../../../player/speeds';
import { changed, type Setup, type SetupChanges } from '../../../run/setup';
import { findingChanges } from '../../../teaching/lessons/changes';
import { judge, reveal, type Verdict } from '../../../teaching/lessons/judge';
import { beatsOf, setupAfter, type Beat, type Stop } from '../../../teaching/lessons/lesson';
import { stopAnswer, type StopState, type StopTry } from '../../../teaching/lessons/lesson-link';
import { stagingWith } from '../../../teaching/lessons/showable';
import { Staging } from '../../../teaching/lessons/staging';
import { Work } from '../../platform/work.svelte';
import { MazeSite } from '../picture/maze-site.svelte';
import { Playback } from '../playback/playback.svelte';

/** Unless a stop sets its speed, its animation takes no longer than this, at two steps a second or more. */
const LONGEST_ANIMATION_SECONDS = 8;

function* stagingAfter(stop: Stop, setup: Setup): Job<Staging | null> {
  const written = stop.mazes[0].setup;
  const changes = yield* findingChanges(written, setup);
  // Where every change has been undone, it is the stop's own setup again.
  return yield* stagingWith(stop, changes.length === 0 ? written : setup);
}

/** A learner's time at one stop: its beats, their answer, and their changes to its maze. */
export class Visit {
  readonly beats: Beat[];
  readonly playback: Playback;
  readonly site = new MazeSite();
  private readonly ownSpeed = $derived.by(() => this.fittingSpeed());
  pointed: Cell = $state(NO_CELL);
  pointedEdge = $state.raw<[Cell, Cell]>();
  staging: Staging;
  beat: number;
  answer: number | null;
  /** Counted so that the same wrong answer is announced again. */
  tries = $state(0);
  /** What was last turned down: a change, one that cut the maze apart, or an answer given away from its moment. */
  refused = $state<'change' | 'cut' | 'answer'>();
  /** Records the stop again after a change. */
  readonly restaging = new Work();
  /** Told of each answer, finished task and reveal. */
  onanswer?: (tried: StopTry) => void;
  /** Told just before walls that the learner has changed give way to others. */
  onreplace?: () => void;

  static *opening(stop: Stop, state: StopState): Job<Visit> {
    const staging =
      (yield* stagingAfter(stop, state.setup)) ??
      (yield* stagingAfter(stop, stop.mazes[0].setup)) ??
      (yield* Staging.recording(stop));
    return new Visit(stop, state, staging);
  }

  private constructor(
    readonly stop: Stop,
    state: StopState,
    staging: Staging,
  ) {
    this.beats = beatsOf(stop);
    this.staging = $state.raw(staging);
    this.beat = $state(state.beat);
    this.answer = $state(state.answer);
    this.playback = new Playback(this.staging.timelines[0], state.step ?? this.restingPosition, this.limit);
    this.playback.send({ type: 'SPEED', speed: state.speed ?? this.ownSpeed });
  }

  get state(): StopState {
    const { position, isPlaying, speed } = this.playback.player;
    const step = isPlaying || position === this.restingPosition ? null : position;
    return {
      beat: this.beat,
      answer: this.answer,
      setup: this.staging.setup,
      step,
      speed: speed === this.ownSpeed ? null : speed,
    };
  }

  get nextBeat(): Beat | undefined {
    return this.beats.at(this.beat);
  }

  get isChanged(): boolean {
    return this.staging.setup !== this.stop.mazes[0].setup;
  }

  /** Whether the learner has scrubbed away from the moment that the prose speaks of. */
  get hasScrubbedAway(): boolean {
    return this.state.step !== null;
  }

  /** Which way the step lies that the words on screen speak of, where the picture is at another. */
  get wordsReferTo(): 'an earlier' | 'a later' | undefined {
    const { question, afterwards, at, play = at } = this.stop;
    const step = this.staging.position(this.afterwards === undefined ? at : play);
    const { position } = this.playback.player;
    if (!(question || afterwards) || step === position) return undefined;
    return step < position ? 'an earlier' : 'a later';
  }

  /** What takes the place of the prose and the question once the picture has played, by whichever button. */
  get afterwards(): string | undefined {
    const { play, question, afterwards } = this.stop;
    const hasPlayed = play && this.playback.player.position >= this.staging.position(play);
    if (!hasPlayed || (question && !this.hasPassed('reveal'))) return undefined;
    return afterwards && this.staging.fill(afterwards, undefined, play);
  }

  /** What is said of the learner's answer or change, or of the right answer once it is revealed. */
  get verdict(): Verdict | undefined {
    const { question } = this.stop;
    if (!question) return undefined;
    if (question.kind === 'task')
      return this.isChanged || this.answer !== null ? judge(this.staging, question) : undefined;
    const given = this.answer === null ? undefined : judge(this.staging, question, this.answer);
    // What is said of a wrong answer is true only of the question's own picture.
    if (!this.hasPassed('reveal')) return this.isAway ? undefined : given;
    return given?.isRight ? given : reveal(this.staging, question);
  }

  /** What choosing a cell does at this stop, if anything. */
  get chooseCell(): ((cell: Cell) => void) | undefined {
    const { question, allow } = this.stop;
    const { grid } = this.playback.timeline.plan;
    if (question?.kind === 'cell' && !this.hasPassed('reveal')) return (cell) => this.give(cell);
    if (allow.includes('root')) return (cell) => this.change({ root: grid.nameOf(cell) });
    if (allow.includes('goal')) return (cell) => this.change({ goals: [grid.nameOf(cell)] });
    if (allow.includes('start')) return (cell) => this.change({ start: grid.nameOf(cell) });
    // The pair is always the last two cells that were chosen.
    if (allow.includes('pair'))
      return (cell) =>
        this.change({ start: placeName(grid, this.staging.setup.goals[0]), goals: [grid.nameOf(cell)] });
  }

  hasPassed(beat: Beat): boolean {
    return this.beats.slice(0, this.beat).includes(beat);
  }

  /** One press of "next". False where the stop has nothing left. */
  advance(): boolean {
    const { question, at, play } = this.stop;
    const beat = this.nextBeat;
    this.refused = undefined;
    if (beat === 'reveal' && !this.playback.player.isPlaying) this.onanswer?.('revealed');
    if (this.playback.player.isPlaying) this.rest();
    else if (beat === undefined) return false;
    else if (beat === 'reveal' && question?.kind === 'task') this.restage(question.example);
    else {
      this.beat++;
      if (beat === 'corner' || beat === 'another') this.restage(setupAfter(this.stop, this.beat));
      else if (beat !== 'play' || !play) this.rest();
      else {
        this.playback.goTo(this.staging.position(at));
        this.playback.send({ type: 'PLAY', way: 1, until: this.restingPosition });
      }
    }
    return true;
  }

  /** One press of "previous". False at the stop's opening. */
  retreat(): boolean {
    if (this.beat === 0) return false;
    this.beat--;
    if (this.nextBeat === 'reveal') this.reset();
    else if (this.nextBeat === 'corner' || this.nextBeat === 'another')
      this.restage(setupAfter(this.stop, this.beat));
    else this.rest();
    return true;
  }

  give(answer: number): void {
    const { question } = this.stop;
    if (!question || this.hasPassed('reveal')) return;
    this.tries++;
    this.refused = this.isAway ? 'answer' : undefined;
    this.answer = this.isAway ? null : answer;
    if (this.answer !== null) this.reportAnswer();
    if (this.answer !== null && judge(this.staging, question, answer).isRight) this.beat = 1;
    this.rest();
  }

  change(changes: SetupChanges): void {
    // A learner who tries it by hand need not be shown as well.
    while (this.nextBeat === 'corner' || this.nextBeat === 'another') this.beat++;
    this.restage(changed(this.staging.setup, changes), () => {
      if (this.stop.question?.kind !== 'task') return;
      // A task that is undone by hand is there to be done again.
      if (!this.isChanged) this.beat = 0;
      // To choose the very cell that the stop opened with is an answer too. To put a wall back is not.
      this.answer = this.isChanged || 'drawn' in changes ? null : 0;
      if (this.verdict?.isRight) this.reportAnswer();
    });
  }

  /** Back to the stop as it opened. */
  reset(): void {
    this.beat = 0;
    this.answer = null;
    this.restage(this.stop.mazes[0].setup);
  }

  /** Back to the moment that the prose speaks of. */
  rest(): void {
    this.playback.goTo(this.restingPosition);
  }

  end(): void {
    this.restaging.cancel();
    this.playback.stop();
  }

  private reportAnswer(): void {
    this.onanswer?.(stopAnswer(this.stop, this.answer, this.staging.setup));
  }

  /** As `hasScrubbedAway`, but while playing too. */
  private get isAway(): boolean {
    return this.playback.player.position !== this.restingPosition;
  }

  private get restingPosition(): number {
    const { at, play } = this.stop;
    return this.staging.position(play && this.hasPassed('play') ? play : at);
  }

  /** The timeline ends with the last phase that the stop shows. */
  private get limit(): number {
    const { at, play = at } = this.stop;
    return this.staging.timelines[0].spanAt(this.staging.position(play)).end;
  }

  private restage(setup: Setup, onStaged?: () => void): void {
    const { question, mazes } = this.stop;
    const given = [null, mazes[0].setup.drawn, question?.kind === 'task' ? question.example.drawn : null];
    if (!given.includes(this.staging.setup.drawn) && given.includes(setup.drawn)) this.onreplace?.();
    this.restaging.run(stagingAfter(this.stop, setup), (staging) => {
      const isCut = !staging && setup.drawn !== null && measure(setup.drawn).components > 1;
      this.refused = staging ? undefined : isCut ? 'cut' : 'change';
      if (!staging) return;
      this.staging = staging;
      if (this.stop.question?.kind === 'task' && this.verdict?.isRight) this.beat = Math.max(1, this.beat);
      this.playback.load(staging.timelines[0], this.restingPosition, this.limit);
      onStaged?.();
    });
  }

  private fittingSpeed(): number {
    const { at, play, speed } = this.stop;
    const steps = play ? this.staging.position(play) - this.staging.position(at) : this.limit / 8;
    const fitting = SPEEDS.find((candidate) => candidate >= Math.max(2, steps / LONGEST_ANIMATION_SECONDS));
    return speed ?? fitting ?? SPEEDS[SPEEDS.length - 1];
  }
}
