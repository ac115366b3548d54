// What an element's attributes, text and `run` say that it should show.
import { min } from 'd3-array';
import { onOff } from '../../formats/fields';
import { asInputError, InputError } from '../../formats/input-error';
import { readEmbed, type EmbedOptions } from '../../links/embed-parameters';
import { LINK_VERSION, queryOf, VERSION } from '../../links/explore-link';
import { Arguments, type Spelling } from '../arguments';
import { described, isObject } from '../object-arguments';
import { readWith } from '../reading';
import { readLink, type Recipe } from '../recipe';
import { linkOn } from '../recipe-options';
import { isSavedRun, readSavedRun } from '../saved-run';

export interface Content {
  setup: string;
  text: string;
  run: unknown;
}

const IN_A_SETUP: Spelling = {
  name: (name) => name,
  options: (options) =>
    `setup="${options.map(([name, value = 'on']) => `${name}=${encodeURIComponent(value)}`).join('&')}"`,
};

/** Without the blank lines around it, and the indentation that its lines share in the page. */
function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .replace(/\n\s*$/, '')
    .split('\n');
  const indent = min(
    lines.filter((line) => line.trim() !== ''),
    (line) => line.search(/\S/),
  );
  return lines.map((line) => line.slice(indent)).join('\n');
}

function recipeOfRun(run: unknown): Recipe {
  const data: unknown = isObject(run) && typeof run.toJSON === 'function' ? run.toJSON() : run;
  if (!isSavedRun(data)) throw new InputError(`run must come from record, and this is ${described(run)}.`);
  return readSavedRun(data);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(
      `The run inside this element is not whole JSON. ${error instanceof Error ? error.message : ''}`,
    );
  }
}

export function recipeOf({ setup, text, run }: Content): Recipe & { warnings?: string[] } {
  const given = new Arguments(IN_A_SETUP, new URLSearchParams(queryOf(setup)));
  const recorded = run ?? (/"format":\s*"mazewalk-run"/.test(text) ? parsed(text) : undefined);
  if (recorded !== undefined) {
    if (setup.trim() !== '')
      throw new InputError('This element has a recorded run, so it cannot have a setup too.');
    return recipeOfRun(recorded);
  }
  if (text.trim() === '') return { link: readLink(setup) };
  given.read('v', VERSION, LINK_VERSION);
  const found = readWith(given, unindented(text));
  const link = linkOn(found, given);
  given.refuseUnknown('a setup with a maze inside the element');
  return { link, warnings: found.warnings };
}

/** Attributes win over the setup's own. */
export function optionsOf(attributes: Record<string, string | null>, base?: EmbedOptions): EmbedOptions {
  const { show, autoplay, loop, theme } = attributes;
  const onOrOff = (text: string | null): string | null =>
    text === null ? null : onOff(!/^(off|false)$/i.test(text));
  const texts = Object.entries({
    show: show?.trim().replace(/[\s,]+/g, ','),
    autoplay: onOrOff(autoplay),
    loop: onOrOff(loop),
    theme,
  }).filter((entry): entry is [string, string] => !!entry[1]);
  return readEmbed(new Arguments(IN_A_SETUP, texts), base);
}

/** Bad input is shown in the element, since nobody could catch it. */
export function orProblem<Value>(read: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: asInputError(error).message };
  }
}
