import * as v from 'valibot';
import { formatList } from '../algorithms/words';
import { InputError, type Sourced } from './input-error';

/** Parses typed text. A field's error message completes the phrase "it must be ...". */
export type Field<Value> = v.GenericSchema<string, Value>;

export function wholeNumber(min: number, max: number, what = 'a whole number'): Field<number> {
  const rule = `${what} from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.regex(/^\d+$/, rule),
    v.transform(Number),
    v.minValue(min, rule),
    v.maxValue(max, rule),
  );
}

/** From 0, with up to three decimals after a point or a comma. "1,194" could be either, so a comma takes one or two. */
export function decimalNumber(max: number): Field<number> {
  const rule = `a number from 0 to ${max}, with up to three decimals after a point`;
  return v.pipe(
    v.string(),
    v.regex(/^(\d+|\d*\.\d{1,3}0*|\d+\.|\d+,\d\d?)$/, rule),
    v.transform((text) => Number(text.replace(',', '.'))),
    v.maxValue(max, rule),
  );
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Field<Choice> {
  return v.pipe(v.string(), v.toLowerCase(), v.picklist(choices, formatList(choices, 'or')));
}

/** One or more of the choices, with commas between them. They come back in the choices' own order. */
export function someOf<const Choice extends string>(choices: readonly Choice[]): Field<Choice[]> {
  return v.pipe(
    v.string(),
    v.toLowerCase(),
    v.transform((text) => text.split(/\s*,\s*/)),
    v.array(v.picklist(choices, `some of ${formatList(choices)}, with commas between`)),
    v.transform((chosen) => choices.filter((choice) => chosen.includes(choice))),
  );
}

/** One of two words, as true or false. */
export function either(yes: string, no: string): Field<boolean> {
  return v.pipe(
    oneOf([yes, no]),
    v.transform((word) => word === yes),
  );
}

export const ON_OFF = either('on', 'off');
export const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

/** A field with a parser of its own, which returns null or undefined for a text that breaks the `rule`. */
export function parsedBy<Value>(
  parse: (text: string) => Value | null | undefined,
  rule: string,
): Field<Value> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = parse(dataset.value) ?? null;
      if (value === null) addIssue({ message: rule });
      return value ?? NEVER;
    }),
  );
}

type FieldResult<Value> = { value: Value; problem?: undefined } | { problem: string };

const MAX_QUOTE_LENGTH = 30;

/** Quotes a user's text, shortened to fit a message. */
export function quoted(text: string): string {
  return `“${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}”`;
}

/** Ignores spaces around the text. A problem names the field and its rule. */
export function readField<Value>(name: string, field: Field<Value>, text: string): FieldResult<Value> {
  const result = v.safeParse(field, text.trim(), { abortPipeEarly: true });
  if (result.success) return { value: result.output };
  const shown = text.trim() === '' ? 'empty' : quoted(text);
  return { problem: `${name} cannot be ${shown}: it must be ${result.issues[0].message}.` };
}

/** Named texts to read settings from, such as a link's parameters. Each source reports bad values in its own way. */
export interface Settings {
  read<Value, Fallback = Value>(name: string, field: Field<Value>, fallback: Fallback): Value | Fallback;
}

/** Parses a value in a file, or throws an InputError with its line. */
export function valueOf<Value>(name: string, field: Field<Value>, { text, line }: Sourced): Value {
  const reading = readField(name, field, text);
  if (reading.problem !== undefined) throw new InputError(reading.problem, line);
  return reading.value;
}
