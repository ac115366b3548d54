import { oneOf } from '../../formats/fields';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { packedText, packText } from '../../links/packed-text';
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

export function readCodeLink(query: string): CodeLink & { problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const task = parameters.read('task', CODE_TASK, CODE_TASKS[0]);
  const language = parameters.read('lang', oneOf(Object.keys(LANGUAGES) as Language[]), 'python' as const);
  const source = parameters.read('program', packedText('program', MAX_PROGRAM_BYTES), undefined);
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
    program: source === undefined ? '' : packText(source),
  };
  return `#/code${writeQuery(texts, { ...writeSetup(usual), program: '' })}`;
}
