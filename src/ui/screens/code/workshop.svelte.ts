import { tick } from 'svelte';
import { counted } from '../../../algorithms/words';
import { quoted } from '../../../formats/fields';
import { asRefusal, InputError } from '../../../formats/input-error';
import { textOf } from '../../../formats/text/decode';
import { inPieces } from '../../../graph/job';
import { isGraph } from '../../../maze/named-graph';
import type { Operation } from '../../../player/operation';
import { changed, leavingDrawn, replacesMaze, type Setup } from '../../../run/setup';
import { withProgram } from '../../../teaching/homework/work';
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
import { isCarving, type CodeTask } from '../../../teaching/programs/tasks';
import { Trace } from '../../../teaching/programs/trace';
import { runner } from '../../parts/code-tools/program-runner';
import { address } from '../../platform/address.svelte';
import { Work } from '../../platform/work.svelte';
import { ProgramDraft } from './program-draft.svelte';
import { ProgramPlayback, type ProgramRun } from './program-playback.svelte';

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
  /** Whether the user has changed it, so that it is their work. */
  isLinkedEdited = $state(false);
  verdict = $state.raw<ProgramVerdict>();
  problems: string[];
  /** What the work under way is doing. */
  doing = $state('');
  readonly work = new Work();
  readonly playback = new ProgramPlayback();

  private failureSetup = $state.raw<Setup>();

  /** A graph has no walls to carve. */
  readonly setup = $derived.by(() =>
    !this.ownSetup || (isCarving(this.task) && isGraph(this.ownSetup.drawn?.grid))
      ? taskSetup(this.task)
      : this.ownSetup,
  );
  readonly draft = $derived.by(() => new ProgramDraft(this.task, this.language));
  readonly source = $derived.by(() => this.linked ?? this.draft.source);

  constructor(query: string) {
    const link = readCodeLink(query);
    this.task = $state.raw(link.task);
    this.language = $state(link.language);
    this.ownSetup = $state.raw(link.setup);
    this.linked = $state(link.source);
    this.problems = $state.raw(link.problems);
  }

  get isMazeFromCheck(): boolean {
    const { failureSetup, setup } = this;
    return setup === failureSetup || (setup.drawn ? setup.drawn === failureSetup?.drawn : false);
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
    if (this.linked === undefined) this.draft.edit(source);
    else this.linked = source;
    this.isLinkedEdited = this.linked !== undefined;
  }

  /** Leaves a linked program in the history, for Back, and if it was edited in the File menu too. */
  goToDraft(): void {
    if (this.linked === undefined) return;
    address.remember(this.hash());
    if (this.isLinkedEdited) this.draft.setAside(this.linked);
    this.isLinkedEdited = false;
    this.linked = undefined;
    this.forget();
  }

  async replaceDraft(source: string): Promise<void> {
    this.goToDraft();
    // The draft's own editor is made first, so that its Undo works too.
    await tick();
    this.playback.send({ type: 'PAUSE' });
    this.draft.replace(source);
  }

  /** The maze of a failure belongs to its task. */
  choose(task: CodeTask, language: Language): void {
    if (task === this.task && language === this.language) return;
    this.goToDraft();
    if (task !== this.task && this.isMazeFromCheck) this.ownSetup = undefined;
    this.task = task;
    this.language = language;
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
      if (!language) throw new InputError('A program is a text file whose name ends in .py or .js.');
      this.choose(this.task, language);
      this.problems = [];
      await this.replaceDraft(source);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.problems = [`${quoted(file.name)} cannot be opened. ${error.message}`];
    }
  }

  run(): void {
    this.begin((operation) => this.runProgram(operation, this.program));
  }

  check(): void {
    const { run, player } = this.playback;
    this.begin((operation) => this.checkProgram(operation, this.program, run, player.position));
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

  private begin(work: (operation: Operation) => Promise<void>): void {
    this.forget();
    this.problems = [];
    this.work.start(work, { onError: (error) => (this.problems = [asRefusal(error).message]) });
  }

  private async prepare(operation: Operation, program: Program, doing: string): Promise<void> {
    this.doing = program.language === 'python' && !runner.hasPython ? 'Starting Python' : doing;
    await operation.wait(runner.prepare(program));
    this.doing = doing;
  }

  private async runProgram(operation: Operation, program: Program): Promise<void> {
    await this.prepare(operation, program, 'Running');
    const problem = await operation.run(posing(this.setup, isCarving(program.task)));
    if (!(await operation.run(fitting(problem, program.task))))
      throw new InputError(
        'This task is for a maze with no loops and no islands. Choose another in the Maze menu.',
      );
    const run = await this.trace(operation, program, problem);
    this.verdict = {
      source: program.source,
      fault: await operation.run(judging(program, problem, run.result)),
    };
    this.playback.load(run);
  }

  private async trace(operation: Operation, program: Program, problem: Problem): Promise<ProgramRun> {
    const cells = await operation.run(listingCells(problem, isCarving(program.task)));
    const { doing } = this;
    const trace = new Trace((length) => (this.doing = `${doing}, ${counted(length, 'line')} so far`));
    const result = await operation.wait(runner.run(program, problem, trace, LIMITS, cells));
    // The run opens at its end, and to get there in one go would hold the page.
    await operation.run(inPieces(trace.length, (_, to) => trace.seek(to)));
    return { program, problem, trace, result };
  }

  /** It is no part of the score, which must be the same wherever it is worked out. A wrong run is shown. */
  private async tryMazeOnScreen(operation: Operation, program: Program): Promise<Fault | undefined> {
    const problem = await operation.run(posing(this.setup, isCarving(program.task)));
    if (!(await operation.run(fitting(problem, program.task)))) return undefined;
    const cells = await operation.run(listingCells(problem, isCarving(program.task)));
    const result = await operation.wait(runner.run(program, problem, undefined, LIMITS, cells));
    const fault = await operation.run(judging(program, problem, result));
    if (!fault) return undefined;
    await this.prepare(operation, program, 'Tracing the failure');
    this.playback.load(await this.trace(operation, program, problem));
    return fault;
  }

  /** A run of the same program stays on the screen, unless there is a failure to show. */
  private async checkProgram(
    operation: Operation,
    program: Program,
    shown: ProgramRun | undefined,
    position: number,
  ): Promise<void> {
    await this.prepare(operation, program, 'Checking');
    const checked = await operation.wait(
      check(program, (problem) => runner.run(program, problem), operation.report),
    );
    this.draft.page?.update((part) =>
      withProgram(part, {
        language: program.language,
        source: program.source,
        passed: checked.passed,
        total: checked.total,
      }),
    );
    const { failure } = checked;
    if (!failure) {
      const fault = await this.tryMazeOnScreen(operation, program);
      if (!fault && shown?.program.source === program.source) this.playback.load(shown, position);
      this.verdict = { source: program.source, checked, fault };
      return;
    }

    await this.prepare(operation, program, 'Tracing the failure');
    const inquiry = await operation.wait(inquire(runner, program, failure));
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
