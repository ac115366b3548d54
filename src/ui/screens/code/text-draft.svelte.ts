import {
  addReplacedDraft,
  programDrafts,
  replacedDrafts,
  setReplacedDrafts,
} from '../../parts/code-tools/program-drafts';
import { olderDraftKey } from '../../platform/drafts';

/** A text of the user's that the browser keeps, with those that it has replaced. */
export class TextDraft {
  /** The text that has just been replaced, until the next edit. */
  justReplaced = $state<string>();

  constructor(
    private readonly name: string,
    readonly starter = '',
  ) {}

  get key(): string {
    return this.name;
  }

  get source(): string {
    return programDrafts.sourceOf(this.key) ?? this.starter;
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

  isWork(text: string): boolean {
    return text.trim() !== '' && text !== this.starter;
  }

  edit(source: string): void {
    this.justReplaced = undefined;
    programDrafts.keep(this.key, source);
  }

  /** Lists a text among the replaced ones, so that it can be brought back. */
  setAside(text: string): void {
    if (this.isWork(text)) addReplacedDraft(this.key, text);
  }

  /** Replaces the whole text, and keeps the old one so that it can be brought back. */
  replace(source: string): void {
    const old = this.source;
    if (old === source) return;
    const others = replacedDrafts(this.key).filter((each) => each !== source);
    setReplacedDrafts(this.key, others);
    this.setAside(old);
    this.edit(source);
    if (this.isWork(old)) this.justReplaced = old;
  }

  undoReplacement(): void {
    if (this.justReplaced !== undefined) this.replace(this.justReplaced);
    this.justReplaced = undefined;
  }
}
