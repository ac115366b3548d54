import { terrain } from '../../algorithms/generators/terrain.explain';
import { oneOf } from '../../formats/fields';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { packText } from '../../links/packed-text';
import { Parameters, writeQuery } from '../../links/parameters';
import { readSetup, writeSetup } from '../../links/setup-parameters';
import { applyChanges, DEFAULT_SETUP, withFields, type Setup } from '../../run/setup';
import { OWN_TASK, writeOwnLink, type OwnLink } from './own/own-link';
import { LANGUAGE, PACKED_PROGRAM } from './program-file';
import type { Language } from './protocol';
import { CODE_TASKS, type CodeTask } from './tasks';

export interface CodeLink {
  task: CodeTask;
  language: Language;
  /** Absent for the task's default maze. */
  setup?: Setup;
  /** A program that comes with the link. Without one, the user's draft shows. */
  source?: string;
}

export const taskSetup = (task: CodeTask): Setup => applyChanges(DEFAULT_SETUP, task.maze);

/** What a link leaves out. Terrain has costs of its own, so it takes neither the task's loops nor its scattered costs. */
function defaultsFor(task: CodeTask, generator?: string): Setup {
  const setup = taskSetup(task);
  return generator === terrain.id ? withFields(setup, { braid: 0, costs: false }) : setup;
}

/** Reads the link of a set task. `readOwnLink` reads one that `isOwnLink`. */
export function readCodeLink(query: string): CodeLink & { problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const id = parameters.read('task', oneOf([OWN_TASK, ...CODE_TASKS.map((each) => each.id)]), undefined);
  const task = CODE_TASKS.find((each) => each.id === id) ?? CODE_TASKS[0];
  const language = parameters.read('lang', LANGUAGE, 'python' as const);
  const source = parameters.read('program', PACKED_PROGRAM, undefined);
  const defaults = defaultsFor(task, new Parameters(query).read('gen', oneOf([terrain.id]), undefined));
  const setup = readSetup(parameters, defaults);
  const isCustom = writeQuery(writeSetup(setup), writeSetup(defaults)) !== '';
  return { task, language, source, setup: isCustom ? setup : undefined, problems: parameters.problems() };
}

export function writeCodeLink(link: CodeLink | OwnLink): string {
  if (link.task === OWN_TASK) return writeOwnLink(link);
  const { task, language, setup, source } = link;
  const defaults = defaultsFor(task, setup?.drawn === null ? setup.generator : undefined);
  // The settings of our own solvers mean nothing here, so they are left out of the link.
  const { solver, estimate, weight, order, stopAtGoal, root } = defaults;
  const maze = writeSetup({ ...(setup ?? defaults), solver, estimate, weight, order, stopAtGoal, root });
  const texts = {
    v: LINK_VERSION,
    task: task.id,
    lang: language,
    ...maze,
    program: source === undefined ? '' : packText(source),
  };
  return `#/code${writeQuery(texts, { ...writeSetup(defaults), program: '' })}`;
}
