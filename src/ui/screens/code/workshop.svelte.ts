import { tick } from 'svelte';
import { textOf } from '../../../formats/decode';
import { quoted } from '../../../formats/fields';
import { InputError } from '../../../formats/input-error';
import { isGraph } from '../../../maze/graph';
import { inPieces, waitFor, type Job } from '../../../maze/job';
import type { Maze } from '../../../maze/maze';
import { isTree, measuring } from '../../../maze/measures';
import { changed, leavingDrawn, replacesMaze, type Setup } from '../../../run/setup';
import { programOf } from '../../../teaching/homework/marking';
import { check, inquire, type Checked, type Inquiry } from '../../../teaching/programs/check';
import { readCodeLink, taskSetup, writeCodeLink } from '../../../teaching/programs/code-link';
import { readDrafts, writeDrafts } from '../../../teaching/programs/drafts';
import { judging, type Fault } from '../../../teaching/programs/judge';
import { listingCells, posing, problemSetup } from '../../../teaching/programs/problem';
import { languageOf, programText, refuseLargeProgram } from '../../../teaching/programs/program-file';
import { LIMITS, type Language } from '../../../teaching/programs/protocol';
import type { Program } from '../../../teaching/programs/runner';
import { isCarving, starterOf, type CodeTask } from '../../../teaching/programs/tasks';
import { Trace } from '../../../teaching/programs/trace';
import { runner } from '../../parts/code-tools/program-runner';
import { homework } from '../../parts/homework/homework.svelte';
import { address } from '../../platform/address.svelte';
import { Kept } from '../../platform/kept.svelte';
import { Work } from '../../platform/work.svelte';
import { ProgramPlayback, type ProgramRun } from './program-playback.svelte';

const drafts = new Kept('drafts', readDrafts, writeDrafts);

/** What was last found out about the program. */
export interface ProgramVerdict {
  source: string;
  /** After a check. */
  checked?: Checked;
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
  readonly work = new Work();
  readonly playback = new ProgramPlayback();

  private checkedMaze = $state.raw<Maze>();

  /** A graph has no walls to carve. */
  readonly setup = $derived.by(() =>
    !this.ownSetup || (isCarving(this.task) && isGraph(this.ownSetup.drawn?.grid))
      ? taskSetup(this.task)
      : this.ownSetup,
  );
  readonly source = $derived.by(
    () => this.linked ?? drafts.value[this.draftKey] ?? this.handedIn ?? starterOf(this.task, this.language),
  );

  constructor(query: string) {
    const link = readCodeLink(query);
    this.task = $state.raw(link.task);
    this.language = $state(link.language);
    this.ownSetup = $state.raw(link.setup);
    this.linked = $state(link.source);
    this.problems = $state.raw(link.problems);
  }

  /** The program that the pupil last checked for an assignment, perhaps on another computer. */
  private get handedIn(): string | undefined {
    const program = programOf({ kind: 'code', task: this.task }, homework.work);
    return program?.language === this.language ? program.source : undefined;
  }

  /** Pupils who share a browser have drafts of their own. */
  get draftKey(): string {
    const page = homework.pageOf({ kind: 'code', task: this.task });
    return `${this.task.id}.${this.language}${page ? ` ${page.owner}` : ''}`;
  }

  get isMazeFromCheck(): boolean {
    return this.checkedMaze !== undefined && this.setup.drawn === this.checkedMaze;
  }

  get isDraftStored(): boolean {
    return drafts.isStored;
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
    if (this.linked === undefined) drafts.update((all) => ({ ...all, [this.draftKey]: source }));
    else this.linked = source;
  }

  /** Leaves a linked program in the history, for Back. With `keeps`, it becomes the draft. */
  goToDraft(keeps: boolean): void {
    const { linked } = this;
    if (linked === undefined) return;
    address.remember(this.hash());
    this.linked = undefined;
    if (keeps) this.edit(linked);
    else this.forget();
  }

  /** The maze of a failure belongs to its task. */
  choose(task: CodeTask, language: Language): void {
    if (task === this.task && language === this.language) return;
    this.goToDraft(false);
    if (task !== this.task && (this.verdict?.checked?.failure || this.isMazeFromCheck))
      this.ownSetup = undefined;
    [this.task, this.language] = [task, language];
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
      // After the editor has been made for that language, so that Undo brings the draft back.
      await tick();
      this.edit(source);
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

  stop(): void {
    if (this.work.isBusy) runner.stop();
    this.work.cancel();
  }

  end(): void {
    this.stop();
    this.playback.player.stop();
  }

  private forget(): void {
    this.stop();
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
    const isGrid = isCarving(program.task);
    const problem = yield* posing(this.setup, isGrid);
    if (program.task.entry === 'diameter' && !isTree(yield* measuring(problem.maze)))
      throw new InputError(
        'This task is for a maze with no loops and no islands. Choose another in the Maze menu.',
      );
    const cells = yield* listingCells(problem, isGrid);
    const trace = new Trace();
    const result = yield* waitFor(() => runner.run(program, problem, trace, LIMITS, cells));
    // The run opens at its end, and to get there in one go would hold the page.
    yield* inPieces(trace.length, (_, to) => trace.seek(to));
    this.verdict = { source: program.source, fault: yield* judging(program, problem, result) };
    this.playback.load({ program, problem, trace, result });
  }

  /** A run of the same program stays on the screen, unless there is a failure to show. */
  private *checking(program: Program, shown: ProgramRun | undefined, position: number): Job {
    yield* this.preparing(program, 'Checking');
    const checked = yield* waitFor((report) =>
      check(program, (problem) => runner.run(program, problem), report),
    );
    homework
      .pageOf({ kind: 'code', task: program.task })
      ?.write([program.language, program.source, `${checked.passed}/${checked.total}`]);
    const { failure } = checked;
    if (!failure) {
      if (shown?.program.source === program.source) this.playback.load(shown, position);
      this.verdict = { source: program.source, checked };
      return;
    }

    yield* this.preparing(program, 'Tracing the failure');
    const inquiry = yield* waitFor(() => inquire(runner, program, failure));
    // A program that cannot even begin has no maze to blame.
    if (inquiry.trace.lines.some((line) => line > 0)) {
      address.remember(this.hash());
      this.ownSetup = problemSetup(failure.problem, isCarving(program.task));
      this.checkedMaze = failure.problem.maze;
      this.playback.load({ program, problem: failure.problem, ...inquiry }, inquiry.position);
    }
    // Only the traced run can tell where a program that hung had got to.
    const fault = { ...failure.fault, line: failure.fault.line ?? inquiry.result.breakdown?.line };
    this.verdict = { source: program.source, checked, fault, inquiry };
  }
}
