import { parseArgs } from 'node:util';
import { formatList } from '../algorithms/words';
import { quoted, readField, type Field, type Settings } from '../formats/fields';
import { UsageError } from './terminal';

/** The column at which the help's descriptions of options begin. */
const HELP_INDENT = ' '.repeat(13);

/** For the help: an option's values, wrapped to fit beside its name. */
export function choices(values: readonly string[]): string {
  return formatList(values, 'or').replace(/(.{55,}?) /g, `$1\n${HELP_INDENT}`);
}

export interface Command {
  help: string;
  /** The options that take a value, and those that take none. */
  values: readonly string[];
  flags: readonly string[];
  /** Those of `values` that may be given more than once. */
  repeats?: readonly string[];
  /** Whether what follows -- is a command to run, rather than more files. */
  takesCommand?: boolean;
  run(options: Options): Promise<void>;
}

/** A command's arguments. They are read with the fields that links use, and a bad one is a UsageError. */
export class Options implements Settings {
  readonly files: string[] = [];
  readonly rest: string[] = [];
  private readonly given = new Map<string, string[]>();

  constructor(args: string[], { values, flags, repeats, takesCommand }: Command) {
    let positionals = this.files;
    const options = Object.fromEntries(values.map((name) => [name, { type: 'string' as const }]));
    // Node's own error messages are written for programmers, so the checks are made here.
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'option-terminator' && takesCommand) positionals = this.rest;
      if (token.kind === 'positional') positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value } = token;
      if (!values.includes(name) && !flags.includes(name))
        throw new UsageError(`${quoted(rawName)} is not an option of this command.`);
      if (values.includes(name) && (value === undefined || value.startsWith('--')))
        throw new UsageError(`${rawName} needs a value.`);
      if (flags.includes(name) && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
      if (this.given.has(name) && !repeats?.includes(name))
        throw new UsageError(`${rawName} is given twice.`);
      this.given.set(name, [...this.all(name), value ?? '']);
    }
  }

  /** Every value that an option was given, unparsed. */
  all(name: string): string[] {
    return this.given.get(name) ?? [];
  }

  has(name: string): boolean {
    return this.given.has(name);
  }

  read<Value, Fallback = Value>(name: string, field: Field<Value>, fallback: Fallback): Value | Fallback {
    const text = this.all(name).at(0);
    if (text === undefined) return fallback;
    const reading = readField(`--${name}`, field, text);
    if (reading.problem !== undefined) throw new UsageError(reading.problem);
    return reading.value;
  }

  limitFiles(max: number): void {
    if (this.files.length > max) throw new UsageError(`${quoted(this.files[max])} is one argument too many.`);
  }
}
