import { programInput } from '../../../teaching/programs/own/input';
import type { ProgramInput } from '../../../teaching/programs/protocol';
import { TextDraft } from './text-draft.svelte';

/** The input and the arguments, as they are typed. */
export interface TypedInput {
  input: string;
  args: string;
}

/** What the input pane holds: the user's own drafts, or else what came with a link. */
export class ScriptInput {
  linked: TypedInput | undefined;
  readonly draft: TextDraft;
  private readonly argsDraft: TextDraft;
  /** What there is to say of a text that Mazewalk wrote. */
  private written = $state.raw<{ text: string; note: string }>();

  /** `key` is that of the program's draft. */
  constructor(key: string) {
    this.linked = $state.raw();
    this.draft = new TextDraft(`${key}.input`);
    this.argsDraft = new TextDraft(`${key}.args`);
  }

  get typed(): TypedInput {
    return this.linked ?? { input: this.draft.source, args: this.argsDraft.source };
  }

  get note(): string | undefined {
    return this.written?.text === this.typed.input ? this.written.note : undefined;
  }

  /** Throws an InputError if there is too much. */
  read(): ProgramInput {
    return programInput(this.typed.input, this.typed.args);
  }

  edit(part: keyof TypedInput, text: string): void {
    if (this.linked) this.linked = { ...this.linked, [part]: text };
    else (part === 'input' ? this.draft : this.argsDraft).edit(text);
  }

  /** Replaces the text, so that the old one can be brought back. */
  replace(text: string, note = ''): void {
    this.written = { text, note };
    if (!this.linked) return this.draft.replace(text);
    const old = this.linked.input;
    this.draft.setAside(old);
    this.edit('input', text);
    this.draft.justReplaced = this.draft.isWork(old) && old !== text ? old : undefined;
  }

  undoReplacement(): void {
    if (this.draft.justReplaced !== undefined) this.replace(this.draft.justReplaced);
    this.draft.justReplaced = undefined;
  }

  /** Takes over an input that came with a program. What that program lacks is left as it is. */
  adopt({ input, args }: TypedInput): void {
    if (input !== '') this.replace(input);
    if (input !== '' || args !== '') this.edit('args', args);
  }
}
