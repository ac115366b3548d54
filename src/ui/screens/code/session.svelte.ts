import { tick } from 'svelte';
import { kindOf } from '../../../drawing/kinds';
import { quoted } from '../../../formats/fields';
import { asInputError, InputError } from '../../../formats/input-error';
import { textOf } from '../../../formats/text/decode';
import type { Operation } from '../../../player/operation';
import {
  applyChanges,
  gridOf,
  discardDrawn,
  replacesMaze,
  type Setup,
  type SetupChanges,
} from '../../../run/setup';
import { withProgram } from '../../../teaching/homework/work';
import { readCodeLink, taskSetup, writeCodeLink } from '../../../teaching/programs/code-link';
import { problemSetup, type Problem } from '../../../teaching/programs/problem';
import { languageOf, programText, refuseLargeProgram } from '../../../teaching/programs/program-file';
import type { Language } from '../../../teaching/programs/protocol';
import type { Program } from '../../../teaching/programs/runner';
import { isCarving, type CodeTask } from '../../../teaching/programs/tasks';
import { addReplacedDraft } from '../../parts/code-tools/program-drafts';
import { address } from '../../platform/address.svelte';
import { ProgramDraft } from './program-draft.svelte';
import { ProgramPlayback } from './program-playback.svelte';
import { Tester, type Verdict } from './tester.svelte';

/** The state of the Code screen, and what its controls do to it. */
export class CodeSession {
  task: CodeTask;
  language: Language;
  /** Undefined while the task's default maze is in use. */
  ownSetup: Setup | undefined;
  /** A program that came with the link. It leaves the user's draft alone. */
  linked: string | undefined;
  /** Once the user has edited the linked program it is their work, and must not be lost. */
  isLinkedEdited = $state(false);
  verdict = $state.raw<Verdict>();
  problems: string[];
  readonly tester = new Tester();
  readonly playback = new ProgramPlayback();

  private failureSetup = $state.raw<Setup>();

  /** A carving task falls back to its default maze in place of a graph, which has no walls. */
  readonly setup = $derived.by(() =>
    !this.ownSetup || (isCarving(this.task) && !kindOf(gridOf(this.ownSetup)).hasWalls)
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

  /** The linked program stays in the history, for Back. If it was edited, the File menu keeps it too. */
  goToDraft(): void {
    if (this.linked === undefined) return;
    address.remember(this.hash());
    if (this.isLinkedEdited) addReplacedDraft(this.draft.key, this.linked);
    this.isLinkedEdited = false;
    this.linked = undefined;
    this.clearResults();
  }

  async replaceDraft(source: string): Promise<void> {
    this.goToDraft();
    // The draft's own editor is made first, so that its Undo works too.
    await tick();
    this.playback.send({ type: 'PAUSE' });
    this.draft.replace(source);
  }

  choose(task: CodeTask, language: Language): void {
    if (task === this.task && language === this.language) return;
    this.goToDraft();
    // A failing maze means nothing for another task.
    if (task !== this.task && this.isMazeFromCheck) this.ownSetup = undefined;
    this.task = task;
    this.language = language;
    this.clearResults();
  }

  changeMaze(changes: SetupChanges): void {
    const isNewMaze = replacesMaze(this.setup, changes) && !('drawn' in changes);
    this.useMaze(applyChanges(this.setup, { ...(isNewMaze && discardDrawn(this.setup)), ...changes }));
  }

  useMaze(setup?: Setup): void {
    address.remember(this.hash());
    this.ownSetup = setup;
    this.clearResults();
  }

  async openFile(file: File): Promise<void> {
    try {
      refuseLargeProgram(file.size);
      const language = languageOf(file.name);
      if (!language) throw new InputError('A program is a text file whose name ends in .py or .js.');
      const source = programText(await textOf(file));
      this.choose(this.task, language);
      this.problems = [];
      await this.replaceDraft(source);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.problems = [`${quoted(file.name)} cannot be opened. ${error.message}`];
    }
  }

  run(): void {
    this.test((operation) => this.tester.run(this.program, this.setup, operation));
  }

  check(): void {
    const { language, source } = this;
    this.test((operation) =>
      this.tester.check(this.program, this.setup, operation, ({ passed, total }) =>
        this.draft.page?.update((part) => withProgram(part, { language, source, passed, total })),
      ),
    );
  }

  destroy(): void {
    this.tester.destroy();
    this.playback.player.stop();
  }

  private clearResults(): void {
    this.tester.cancel();
    this.verdict = undefined;
    this.playback.load();
  }

  private test(getVerdict: (operation: Operation) => Promise<Verdict>): void {
    const { playback } = this;
    const lastRun = playback.run;
    const { position } = playback.player;
    this.clearResults();
    this.problems = [];
    this.tester.work.start(
      async (operation) => {
        const verdict = await operation.wait(getVerdict(operation));
        const { run, tracedFailure, fault, source } = verdict;
        if (run && tracedFailure) this.useFailingMaze(run.problem);
        if (run) playback.load(run, tracedFailure?.position);
        // After a check that finds nothing wrong, a run of the same program stays on the screen.
        else if (!fault && lastRun?.program.source === source) playback.load(lastRun, position);
        this.verdict = verdict;
      },
      { onError: (error) => (this.problems = [asInputError(error).message]) },
    );
  }

  private useFailingMaze(problem: Problem): void {
    address.remember(this.hash());
    this.ownSetup = problemSetup(problem, isCarving(this.task));
    this.failureSetup = this.ownSetup;
  }
}
