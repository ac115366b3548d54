import { asKind, bestProgram } from '../../../teaching/homework/work';
import type { Language } from '../../../teaching/programs/protocol';
import { starterOf, type CodeTask } from '../../../teaching/programs/tasks';
import { programDrafts } from '../../parts/code-tools/program-drafts';
import { homework, type ItemWork } from '../../parts/homework/homework.svelte';
import { TextDraft } from './text-draft.svelte';

/** The user's own text for one task in one language. */
export class TaskDraft extends TextDraft {
  constructor(
    private readonly task: CodeTask,
    private readonly language: Language,
  ) {
    super(`${task.id}.${language}`, starterOf(task, language));
  }

  /** The task's page in the open assignment, if it has one. */
  get page(): ItemWork | undefined {
    return homework.pageOf({ kind: 'code', task: this.task });
  }

  /** Pupils who share a browser have drafts of their own. */
  override get key(): string {
    return `${super.key}${this.page ? ` ${this.page.owner}` : ''}`;
  }

  override get source(): string {
    return programDrafts.sourceOf(this.key) ?? this.best ?? this.starter;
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
}
