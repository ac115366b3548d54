import { isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { quoted, readField, type Field, type Settings } from '../formats/fields';
import { InputError } from '../formats/input-error';
import type { Sourced } from './lesson';

const QUOTING_HINT =
  'If the text has a colon in it or begins with a sign such as { or *, put it in "quotes".';

/** Settings in YAML, read one by one. Every fault is refused with its line. */
export class Block implements Settings {
  private readonly unread = new Map<string, { value: unknown; line: number }>();

  private constructor(
    node: unknown,
    readonly line: number,
    private readonly lineOf: (node: unknown) => number,
  ) {
    if (node === null) return;
    if (!isMap(node)) throw new InputError('Settings are written one a line, as name: value.', line);
    for (const { key, value } of node.items) this.unread.set(String(key), { value, line: lineOf(key) });
  }

  static parse({ text, line }: Sourced): Block {
    const lineCounter = new LineCounter();
    const lineAt = (offset: number): number => line + lineCounter.linePos(offset).line - 1;
    // The failsafe schema leaves every value as text, so that "no" and "1e3" stay what was typed.
    const { errors, contents } = parseDocument(text, {
      schema: 'failsafe',
      lineCounter,
      prettyErrors: false,
    });
    if (errors.length > 0) {
      const [{ message, code, pos }] = errors;
      const reason =
        code === 'DUPLICATE_KEY' ? 'This setting is given twice.' : `${message}. ${QUOTING_HINT}`;
      throw new InputError(reason, lineAt(pos[0]));
    }
    const lineOf = (node: unknown): number =>
      (isScalar(node) || isMap(node) || isSeq(node)) && node.range ? lineAt(node.range[0]) : line;
    return new Block(contents, line, lineOf);
  }

  has(name: string): boolean {
    return this.unread.has(name);
  }

  text(name: string): Sourced | undefined {
    const entry = this.take(name);
    return entry && this.scalar(name, entry.value, entry.line);
  }

  required(name: string): Sourced {
    const found = this.text(name);
    if (!found) throw new InputError(`${quoted(name)} is missing here.`, this.line);
    return found;
  }

  read<Value, Fallback = Value>(name: string, field: Field<Value>, fallback: Fallback): Value | Fallback {
    const found = this.text(name);
    return found ? valueOf(name, field, found) : fallback;
  }

  /** One text, or a list of them. */
  texts(name: string): Sourced[] {
    return this.items(name).map(({ value, line }) => this.scalar(name, value, line));
  }

  /** Words with commas between them, or a list of words. */
  words<Value>(name: string, field: Field<Value>): Value[] {
    return this.texts(name).flatMap(({ text, line }) =>
      text.split(',').map((word) => valueOf(name, field, { text: word, line })),
    );
  }

  /** One nested block, or a list of them. */
  blocks<Result>(name: string, read: (block: Block) => Result): Result[] {
    return this.items(name).map(({ value, line }) => new Block(value, line, this.lineOf).readAll(read));
  }

  /** Reads the block, and refuses any setting that the reader did not ask for. */
  readAll<Result>(read: (block: Block) => Result): Result {
    const result = read(this);
    for (const [name, { line }] of this.unread)
      throw new InputError(`${quoted(name)} is not a setting here.`, line);
    return result;
  }

  private take(name: string): { value: unknown; line: number } | undefined {
    const entry = this.unread.get(name);
    this.unread.delete(name);
    return entry;
  }

  private items(name: string): { value: unknown; line: number }[] {
    const entry = this.take(name);
    if (!entry) return [];
    return isSeq(entry.value)
      ? entry.value.items.map((value) => ({ value, line: this.lineOf(value) }))
      : [entry];
  }

  private scalar(name: string, node: unknown, line: number): Sourced {
    if (!isScalar(node)) throw new InputError(`${quoted(name)} must be plain text. ${QUOTING_HINT}`, line);
    const text = String(node.value).trim();
    if (text === '') throw new InputError(`${quoted(name)} is empty.`, line);
    return { text, line };
  }
}

function valueOf<Value>(name: string, field: Field<Value>, { text, line }: Sourced): Value {
  const reading = readField(name, field, text);
  if (reading.problem !== undefined) throw new InputError(reading.problem, line);
  return reading.value;
}
