import { tick } from 'svelte';
import { kindOf } from '../../../drawing/kinds';
import { quoted } from '../../../formats/fields';
import { asRefusal, InputError } from '../../../formats/input-error';
import { textOf } from '../../../formats/text/decode';
import {
  changed,
  gridOf,
  leavingDrawn,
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
import { address } from '../../platform/address.svelte';
import { ProgramDraft } from './program-draft.svelte';
import { ProgramPlayback } from './program-playback.svelte';
import type { ProgramVerdict } from './trial-machine';
import { Trial } from './trial.svelte';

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
  readonly trial = new Trial();
  readonly playback = new ProgramPlayback();

  private failureSetup = $state.raw<Setup>();

  /** A graph has no walls to carve. */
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

  /** Leaves a linked program in the history, for Back, and if it was edited in the File menu too. */
  goToDraft(): void {
    if (this.linked === undefined) return;
    address.remember(this.hash());
    if (this.isLinkedEdited) this.draft.setAside(this.linked);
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

  /** The maze of a failure belongs to its task. */
  choose(task: CodeTask, language: Language): void {
    if (task === this.task && language === this.language) return;
    this.goToDraft();
    if (task !== this.task && this.isMazeFromCheck) this.ownSetup = undefined;
    this.task = task;
    this.language = language;
    this.clearResults();
  }

  changeMaze(changes: SetupChanges): void {
    const isAnother = replacesMaze(this.setup, changes) && !('drawn' in changes);
    this.useMaze(changed(this.setup, { ...(isAnother && leavingDrawn(this.setup)), ...changes }));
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
    this.startTrial('RUN');
  }

  check(): void {
    this.startTrial('CHECK');
  }

  end(): void {
    this.trial.end();
    this.playback.player.stop();
  }

  private clearResults(): void {
    this.trial.cancel();
    this.verdict = undefined;
    this.playback.load();
  }

  private startTrial(type: 'RUN' | 'CHECK'): void {
    const { program, setup, playback } = this;
    const { language, source } = program;
    const shown = playback.run;
    const { position } = playback.player;
    this.clearResults();
    this.problems = [];
    this.trial.start(type, {
      program,
      setup,
      onScore: ({ passed, total }) =>
        this.draft.page?.update((part) => withProgram(part, { language, source, passed, total })),
      onVerdict: (verdict, run) => {
        if (run && verdict.inquiry) this.useFailingMaze(run.problem);
        if (run) playback.load(run, verdict.inquiry?.position);
        // After a check that finds nothing wrong, a run of the same program stays on the screen.
        else if (!verdict.fault && shown?.program.source === source) playback.load(shown, position);
        this.verdict = verdict;
      },
      onError: (error) => (this.problems = [asRefusal(error).message]),
    });
  }

  private useFailingMaze(problem: Problem): void {
    address.remember(this.hash());
    this.ownSetup = problemSetup(problem, isCarving(this.task));
    this.failureSetup = this.ownSetup;
  }
}
