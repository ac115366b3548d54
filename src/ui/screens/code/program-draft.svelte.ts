import { asKind, bestProgram } from '../../../teaching/homework/work';
import type { Language } from '../../../teaching/programs/protocol';
import { starterOf, type CodeTask } from '../../../teaching/programs/tasks';
import { programDrafts, replacedDrafts, setReplacedDrafts } from '../../parts/code-tools/program-drafts';
import { homework, type ItemWork } from '../../parts/homework/homework.svelte';
import { olderDraftKey } from '../../platform/drafts';

/** The user's own text for one task in one language. */
export class ProgramDraft {
  /** The text that has just been replaced, until the next edit. */
  justReplaced = $state<string>();

  constructor(
    private readonly task: CodeTask,
    private readonly language: Language,
  ) {}

  /** The task's page in the open assignment, if it has one. */
  get page(): ItemWork | undefined {
    return homework.pageOf({ kind: 'code', task: this.task });
  }

  /** Pupils who share a browser have drafts of their own. */
  get key(): string {
    return `${this.task.id}.${this.language}${this.page ? ` ${this.page.owner}` : ''}`;
  }

  get source(): string {
    return programDrafts.sourceOf(this.key) ?? this.best ?? starterOf(this.task, this.language);
  }

  /** The pupil's best program for their assignment, perhaps from another computer, if it is in this language. */
  get best(): string | undefined {
    const program = bestProgram(asKind('program', this.page?.part)?.programs ?? []);
    return (program?.language === this.language && program.source) || undefined;
  }

  /** Whether a course site has kept the best program's score, but had no room for its text. */
  get isBestElsewhere(): boolean {
    return bestProgram(asKind('program', this.page?.part)?.programs ?? [])?.source === '';
  }

  get isStored(): boolean {
    return programDrafts.isStored(this.key);
  }

  /** The latest first. */
  get replaced(): string[] {
    const older = programDrafts.sourceOf(olderDraftKey(this.key)) ?? [];
    return replacedDrafts(this.key)
      .filter((each) => each !== older)
      .concat(older)
      .filter((each) => each !== this.source);
  }

  edit(source: string): void {
    this.justReplaced = undefined;
    programDrafts.keep(this.key, source);
  }

  /** Replaces the whole text, and keeps the old one so that it can be brought back. */
  replace(source: string): void {
    const old = this.source;
    if (old === source) return;
    const isWork = old.trim() !== '' && old !== starterOf(this.task, this.language);
    const others = replacedDrafts(this.key).filter((each) => each !== source);
    setReplacedDrafts(this.key, isWork ? [old, ...others] : others);
    this.edit(source);
    if (isWork) this.justReplaced = old;
  }

  undoReplacement(): void {
    if (this.justReplaced !== undefined) this.replace(this.justReplaced);
    this.justReplaced = undefined;
  }
}
