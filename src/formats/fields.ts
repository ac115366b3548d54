import * as v from 'valibot';
import { listed } from '../algorithms/words';

/** Turns typed text into a value. Its message completes the phrase "it must be ...". */
export type Field<Value> = v.GenericSchema<string, Value>;

export function wholeNumber(least: number, most: number): Field<number> {
  const rule = `a whole number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.regex(/^\d+$/, rule),
    v.transform(Number),
    v.minValue(least, rule),
    v.maxValue(most, rule),
  );
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Field<Choice> {
  return v.pipe(v.string(), v.toLowerCase(), v.picklist(choices, listed(choices, 'or')));
}

/** One of two words, as true or false. */
export function either(yes: string, no: string): Field<boolean> {
  return v.pipe(
    oneOf([yes, no]),
    v.transform((word) => word === yes),
  );
}

export type Reading<Value> = { value: Value; problem?: undefined } | { problem: string };

const LONGEST_QUOTE = 30;

/** Users' text, cut short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** Reads a value, forgiving spaces around it. A problem names the field and its rule. */
export function readField<Value>(name: string, field: Field<Value>, text: string): Reading<Value> {
  const result = v.safeParse(field, text.trim(), { abortPipeEarly: true });
  if (result.success) return { value: result.output };
  const given = text.trim() === '' ? 'empty' : quoted(text);
  return { problem: `${name} cannot be ${given}: it must be ${result.issues[0].message}.` };
}

/** Named texts to read settings from. What becomes of a bad one is up to the source. */
export interface Settings {
  read<Value, Fallback = Value>(name: string, field: Field<Value>, fallback: Fallback): Value | Fallback;
}

/** The parameters of a link. It collects what is wrong with them, and falls back on defaults. */
export class Parameters implements Settings {
  private readonly faults: string[] = [];
  private readonly unread: Map<string, string>;

  /** `query` is the part of an address after its "?". */
  constructor(query: string) {
    this.unread = new Map(new URLSearchParams(query));
  }

  read<Value, Fallback = Value>(name: string, field: Field<Value>, fallback: Fallback): Value | Fallback {
    const text = this.unread.get(name);
    if (text === undefined) return fallback;
    this.unread.delete(name);
    const reading = readField(name, field, text);
    if (reading.problem === undefined) return reading.value;
    this.faults.push(reading.problem);
    return fallback;
  }

  /** What to tell the user, once everything known has been read. */
  problems(): string[] {
    const unknown = [...this.unread.keys()].map((name) =>
      name === 'kept'
        ? 'the maze is one that was too big for it, and that only another tab has. Open its file here.'
        : `${quoted(name)} is not a setting.`,
    );
    return [...this.faults, ...unknown].map((problem) => `In the link, ${problem}`);
  }
}

/** A link's query, with only what differs from the defaults and what is named as always written. */
export function writeQuery(
  texts: Record<string, string>,
  defaults: Record<string, string>,
  alwaysWritten: readonly string[] = [],
): string {
  // Every value is made of letters, digits and "-_.,", so none needs escaping.
  const query = Object.entries(texts)
    .filter(([name, text]) => alwaysWritten.includes(name) || text !== defaults[name])
    .map(([name, text]) => `${name}=${text}`);
  return query.length > 0 ? `?${query.join('&')}` : '';
}
