import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { oneOf, type Field } from '../../formats/fields';
import { fromBase64, toBase64 } from '../../links/base64';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { Parameters, writeQuery } from '../../links/parameters';
import { readSetup, writeSetup } from '../../links/setup-parameters';
import { changed, DEFAULT_SETUP, type Setup } from '../../run/setup';
import { LANGUAGES, MAX_PROGRAM_BYTES, type Language } from './protocol';
import { CODE_TASK, CODE_TASKS, type CodeTask } from './tasks';

export interface CodeLink {
  task: CodeTask;
  language: Language;
  /** Without this, the task's own maze. */
  setup?: Setup;
  /** A program that comes with the link. Without one, the user's draft shows. */
  source?: string;
}

export const taskSetup = (task: CodeTask): Setup => changed(DEFAULT_SETUP, task.maze);

/** Its length in bytes comes first, so that one which is cut short is noticed, and a huge one never unpacked. */
function packProgram(source: string): string {
  const bytes = strToU8(source);
  return `${bytes.length}.${toBase64([deflateSync(bytes)])}`;
}

function unpackProgram(text: string): string | undefined {
  const [, length, data] = /^(\d+)\.([\w-]+)$/.exec(text) ?? [];
  if (!(Number(length) <= MAX_PROGRAM_BYTES)) return undefined;
  try {
    const bytes = inflateSync(fromBase64(data), { out: new Uint8Array(Number(length) + 1) });
    return bytes.length === Number(length) ? strFromU8(bytes) : undefined;
  } catch {
    return undefined;
  }
}

const PROGRAM: Field<string> = v.pipe(
  v.string(),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const source = unpackProgram(value);
    if (source === undefined)
      addIssue({
        message: `a whole program of up to ${MAX_PROGRAM_BYTES / 1000} kB, and this one is cut short, damaged or larger`,
      });
    return source ?? NEVER;
  }),
);

export function readCodeLink(query: string): CodeLink & { problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const task = parameters.read('task', CODE_TASK, CODE_TASKS[0]);
  const language = parameters.read('lang', oneOf(Object.keys(LANGUAGES) as Language[]), 'python' as const);
  const source = parameters.read('program', PROGRAM, undefined);
  const usual = taskSetup(task);
  const setup = readSetup(parameters, usual);
  const isOwn = writeQuery(writeSetup(setup), writeSetup(usual)) !== '';
  return { task, language, source, setup: isOwn ? setup : undefined, problems: parameters.problems() };
}

export function writeCodeLink({ task, language, setup, source }: CodeLink): string {
  const usual = taskSetup(task);
  // How our own solvers go about it means nothing here.
  const { solver, estimate, weight, order, stopAtGoal, root } = usual;
  const maze = writeSetup({ ...(setup ?? usual), solver, estimate, weight, order, stopAtGoal, root });
  const texts = {
    v: LINK_VERSION,
    task: task.id,
    lang: language,
    ...maze,
    program: source === undefined ? '' : packProgram(source),
  };
  return `#/code${writeQuery(texts, { ...writeSetup(usual), program: '' })}`;
}
