import { tick } from 'svelte';
import { counted } from '../../../algorithms/words';
import { textOf } from '../../../formats/decode';
import { quoted } from '../../../formats/fields';
import { InputError } from '../../../formats/input-error';
import { isGraph } from '../../../maze/graph';
import { inPieces, waitFor, type Job } from '../../../maze/job';
import { changed, leavingDrawn, replacesMaze, type Setup } from '../../../run/setup';
import { asKind, bestProgram, withProgram } from '../../../teaching/homework/work';
import { check, inquire, type Checked, type Inquiry } from '../../../teaching/programs/check';
import { readCodeLink, taskSetup, writeCodeLink } from '../../../teaching/programs/code-link';
import { judging, type Fault } from '../../../teaching/programs/judge';
import {
  fitting,
  listingCells,
  posing,
  problemSetup,
  type Problem,
} from '../../../teaching/programs/problem';
import { languageOf, programText, refuseLargeProgram } from '../../../teaching/programs/program-file';
import { LIMITS, type Language } from '../../../teaching/programs/protocol';
import type { Program } from '../../../teaching/programs/runner';
import { isCarving, starterOf, type CodeTask } from '../../../teaching/programs/tasks';
import { Trace } from '../../../teaching/programs/trace';
import { programDrafts } from '../../parts/code-tools/program-drafts';
import { runner } from '../../parts/code-tools/program-runner';
import { homework } from '../../parts/homework/homework.svelte';
import { address } from '../../platform/address.svelte';
import { Work } from '../../platform/work.svelte';
import { ProgramPlayback, type ProgramRun } from './program-playback.svelte';
import { keepReplacedDrafts, replacedDrafts } from '../../parts/code-tools/replaced-drafts';

/** What was last found out about the program. */
export interface ProgramVerdict {
  source: string;
  /** After a check. */
  checked?: Checked;
  /** With a check that found no failure, it is about the maze on screen. */
  fault?: Fault;
  inquiry?: Inquiry;
}

/** The state of the Code screen, and what its controls do to it. */
export class Workshop {
  task: CodeTask;
  language: Language;
  /** Undefined while it is the task's own. */
  ownSetup: Setup | undefined;
  /** A program that came with the link. It leaves the user's draft alone. */
  linked: string | undefined;
  verdict = $state.raw<ProgramVerdict>();
  problems: string[];
  /** What the work under way is doing. */
  doing = $state('');
  /** The draft that has just been replaced, until the next edit. */
  justReplaced = $state<string>();
  readonly work = new Work();
  readonly playback = new ProgramPlayback();

  private failureSetup = $state.raw<Setup>();

  /** A graph has no walls to carve. */
  readonly setup = $derived.by(() =>
    !this.ownSetup || (isCarving(this.task) && isGraph(this.ownSetup.drawn?.grid))
      ? taskSetup(this.task)
      : this.ownSetup,
  );
  readonly source = $derived.by(
    () =>
      this.linked ??
      programDrafts.sourceOf(this.draftKey) ??
      this.handedIn ??
      starterOf(this.task, this.language),
  );

  constructor(query: string) {
    const link = readCodeLink(query);
    this.task = $state.raw(link.task);
    this.language = $state(link.language);
    this.ownSetup = $state.raw(link.setup);
    this.linked = $state(link.source);
    this.problems = $state.raw(link.problems);
  }

  /** The pupil's best program for their assignment, perhaps from another computer, if it is in this language. */
  get handedIn(): string | undefined {
    const part = asKind('program', homework.pageOf({ kind: 'code', task: this.task })?.part);
    const program = bestProgram(part?.programs ?? []);
    return (program?.language === this.language && program.source) || undefined;
  }

  /** Pupils who share a browser have drafts of their own. */
  get draftKey(): string {
    const page = homework.pageOf({ kind: 'code', task: this.task });
    return `${this.task.id}.${this.language}${page ? ` ${page.owner}` : ''}`;
  }

  get isMazeFromCheck(): boolean {
    const { failureSetup, setup } = this;
    return setup === failureSetup || (setup.drawn ? setup.drawn === failureSetup?.drawn : false);
  }

  get isDraftStored(): boolean {
    return programDrafts.isStored(this.draftKey);
  }

  get program(): Program {
    return { task: this.task, language: this.language, source: this.source };
  }

  hash(source = this.linked): string {
    return writeCodeLink({ task: this.task, language: this.language, setup: this.ownSetup, source });
  }

  edit(source: string): void {
    if (source === this.source) return;
    this.playback.send({ type: 'PAUSE' });
    this.justReplaced = undefined;
    if (this.linked === undefined) programDrafts.keep(this.draftKey, source);
    else this.linked = source;
  }

  /** Leaves a linked program in the history, for Back. */
  goToDraft(): void {
    if (this.linked === undefined) return;
    address.remember(this.hash());
    this.linked = undefined;
    this.forget();
  }

  /** Every way to replace the whole draft comes here, so that each can be undone. */
  async replaceDraft(source: string): Promise<void> {
    this.goToDraft();
    // The draft's own editor is made first, so that its Undo works too.
    await tick();
    const old = this.source;
    if (old === source) return;
    const isWork = old.trim() !== '' && old !== starterOf(this.task, this.language);
    const others = replacedDrafts(this.draftKey).filter((each) => each !== source);
    keepReplacedDrafts(this.draftKey, isWork ? [old, ...others] : others);
    this.edit(source);
    if (isWork) this.justReplaced = old;
  }

  async undoReplacement(): Promise<void> {
    if (this.justReplaced !== undefined) await this.replaceDraft(this.justReplaced);
    this.justReplaced = undefined;
  }

  /** The maze of a failure belongs to its task. */
  choose(task: CodeTask, language: Language): void {
    if (task === this.task && language === this.language) return;
    this.goToDraft();
    if (task !== this.task && this.isMazeFromCheck) this.ownSetup = undefined;
    this.task = task;
    this.language = language;
    this.justReplaced = undefined;
    this.forget();
  }

  changeMaze(changes: Partial<Setup>): void {
    const isAnother = replacesMaze(this.setup, changes) && !('drawn' in changes);
    this.useMaze(changed(this.setup, { ...(isAnother && leavingDrawn(this.setup)), ...changes }));
  }

  useMaze(setup?: Setup): void {
    address.remember(this.hash());
    this.ownSetup = setup;
    this.forget();
  }

  async openFile(file: File): Promise<void> {
    try {
      refuseLargeProgram(file.size);
      const source = programText(await textOf(file));
      const language = languageOf(file.name);
      if (!language || source.includes('\0'))
        throw new InputError('A program is a text file whose name ends in .py or .js.');
      this.choose(this.task, language);
      this.problems = [];
      await this.replaceDraft(source);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.problems = [`${quoted(file.name)} cannot be opened. ${error.message}`];
    }
  }

  run(): void {
    this.begin(this.running(this.program));
  }

  check(): void {
    const { run, player } = this.playback;
    this.begin(this.checking(this.program, run, player.position));
  }

  /** A traced run ends where it has got to, and is shown. Other work is dropped. */
  stop(): void {
    if (!runner.interrupt()) this.cancel();
  }

  end(): void {
    this.cancel();
    this.playback.player.stop();
  }

  private cancel(): void {
    if (this.work.isBusy) runner.stop();
    this.work.cancel();
  }

  private forget(): void {
    this.cancel();
    this.verdict = undefined;
    this.playback.load();
  }

  private begin(job: Job): void {
    this.forget();
    this.problems = [];
    this.work.start({
      job,
      onEnd: (outcome) => {
        try {
          outcome();
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          this.problems = [error.message];
        }
      },
    });
  }

  private *preparing(program: Program, doing: string): Job {
    this.doing = program.language === 'python' && !runner.hasPython ? 'Starting Python' : doing;
    yield* waitFor(() => runner.prepare(program));
    this.doing = doing;
  }

  private *running(program: Program): Job {
    yield* this.preparing(program, 'Running');
    const problem = yield* posing(this.setup, isCarving(program.task));
    if (!(yield* fitting(problem, program.task)))
      throw new InputError(
        'This task is for a maze with no loops and no islands. Choose another in the Maze menu.',
      );
    const run = yield* this.tracing(program, problem);
    this.verdict = { source: program.source, fault: yield* judging(program, problem, run.result) };
    this.playback.load(run);
  }

  private *tracing(program: Program, problem: Problem): Job<ProgramRun> {
    const cells = yield* listingCells(problem, isCarving(program.task));
    const { doing } = this;
    const trace = new Trace((length) => (this.doing = `${doing}, ${counted(length, 'line')} so far`));
    const result = yield* waitFor(() => runner.run(program, problem, trace, LIMITS, cells));
    // The run opens at its end, and to get there in one go would hold the page.
    yield* inPieces(trace.length, (_, to) => trace.seek(to));
    return { program, problem, trace, result };
  }

  /** It is no part of the score, which must be the same wherever it is worked out. A wrong run is shown. */
  private *tryingMazeOnScreen(program: Program): Job<Fault | undefined> {
    const problem = yield* posing(this.setup, isCarving(program.task));
    if (!(yield* fitting(problem, program.task))) return undefined;
    const cells = yield* listingCells(problem, isCarving(program.task));
    const result = yield* waitFor(() => runner.run(program, problem, undefined, LIMITS, cells));
    const fault = yield* judging(program, problem, result);
    if (!fault) return undefined;
    yield* this.preparing(program, 'Tracing the failure');
    this.playback.load(yield* this.tracing(program, problem));
    return fault;
  }

  /** A run of the same program stays on the screen, unless there is a failure to show. */
  private *checking(program: Program, shown: ProgramRun | undefined, position: number): Job {
    yield* this.preparing(program, 'Checking');
    const checked = yield* waitFor((report) =>
      check(program, (problem) => runner.run(program, problem), report),
    );
    homework.pageOf({ kind: 'code', task: program.task })?.update((part) =>
      withProgram(part, {
        language: program.language,
        source: program.source,
        passed: checked.passed,
        total: checked.total,
      }),
    );
    const { failure } = checked;
    if (!failure) {
      const fault = yield* this.tryingMazeOnScreen(program);
      if (!fault && shown?.program.source === program.source) this.playback.load(shown, position);
      this.verdict = { source: program.source, checked, fault };
      return;
    }

    yield* this.preparing(program, 'Tracing the failure');
    const inquiry = yield* waitFor(() => inquire(runner, program, failure));
    // A program that cannot even begin has no maze to blame.
    if (inquiry.trace.lines.some((line) => line > 0)) {
      address.remember(this.hash());
      this.ownSetup = problemSetup(failure.problem, isCarving(program.task));
      this.failureSetup = this.ownSetup;
      this.playback.load({ program, problem: failure.problem, ...inquiry }, inquiry.position);
    }
    // Only the traced run can tell where a program that hung had got to.
    const line = failure.fault.line === null ? inquiry.result.breakdown?.line : failure.fault.line;
    const fault = { ...failure.fault, line };
    this.verdict = { source: program.source, checked, fault, inquiry };
  }
}
