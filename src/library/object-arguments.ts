// A function's options, read as a link's parameters and the command's flags are.
import { group } from 'd3-array';
import { onOff } from '../formats/fields';
import { InputError } from '../formats/input-error';
import type { Option } from '../formats/read-options';
import { Arguments, type Spelling } from './arguments';

const camelCase = (name: string): string =>
  name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
const withHyphens = (name: string): string =>
  name.replace(/([a-z])([A-Z])/g, (_, before, letter) => `${before}-${letter.toLowerCase()}`);

function valueText(name: string, values: Option[1][]): string {
  const literal = (value: Option[1]): string => JSON.stringify(value ?? true);
  if (name === 'cost')
    return `{ ${values.map((value) => String(value).replace(/^(.*)=/s, (_, symbol) => `${literal(symbol)}: `)).join(', ')} }`;
  return values.length === 1 ? literal(values[0]) : `[${values.map(literal).join(', ')}]`;
}

const AS_AN_OBJECT: Spelling = {
  name: camelCase,
  options(options) {
    const properties = [...group(options, ([name]) => name)].map(
      ([name, same]) =>
        `${camelCase(name)}: ${valueText(
          name,
          same.map(([, value]) => value),
        )}`,
    );
    return `{ ${properties.join(', ')} }`;
  },
};

/** For a message about a value of the wrong kind. */
export function described(value: unknown): string {
  if (typeof value === 'string') return `the text “${value.slice(0, 30)}”`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return value instanceof Object ? 'an object' : String(value);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function checkOptions(options: unknown, where: string): Record<string, unknown> {
  if (!isObject(options))
    throw new InputError(`The options of ${where} must be an object, and this is ${described(options)}.`);
  return options;
}

function textsOf(name: string, value: unknown): string[] {
  if (typeof value === 'boolean') return [onOff(value)];
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (Array.isArray(value)) return value.length > 0 ? value.flatMap((each) => textsOf(name, each)) : [''];
  if (name === 'cost' && isObject(value))
    return Object.entries(value).map(([symbol, cost]) => `${symbol}=${cost}`);
  throw new InputError(`${name} cannot be ${described(value)}.`);
}

export function argumentsOf(options: Record<string, unknown>): Arguments {
  const texts = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) =>
      textsOf(name, value).map((text): [string, string] => [withHyphens(name), text]),
    );
  return new Arguments(AS_AN_OBJECT, texts);
}
