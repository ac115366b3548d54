import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { listed } from '../algorithms/words';
import { InputError } from '../formats/input-error';
import { languageOf } from '../teaching/programs/program-file';
import { CODE_TASK, CODE_TASKS } from '../teaching/programs/tasks';
import type { Marked } from './check-programs';
import { builtFile } from './files';
import { choices } from './help';
import type { Command, Options } from './options';
import { threadHost } from './program-host';
import { harmless, print, UsageError } from './terminal';

/** A folder stands for the programs in it, and in its own folders. */
async function programsAt(path: string): Promise<string[]> {
  const names = await readdir(path, { recursive: true }).catch(() => undefined);
  if (!names) return [path];
  const programs = names.filter(
    (name) => languageOf(name) && !/(^|[\\/])(\.|node_modules|__MACOSX)/.test(name),
  );
  if (programs.length === 0) throw new InputError(`${path}: This folder has no .py or .js file.`);
  return programs.sort().map((name) => join(path, name));
}

async function run(options: Options): Promise<void> {
  const { files, rest: command } = options;
  const task = options.read('task', CODE_TASK, null);
  if (!task)
    throw new UsageError(
      `check needs --task, which is ${listed(
        CODE_TASKS.map(({ id }) => id),
        'or',
      )}.`,
    );
  if (files.length > 0 === command.length > 0)
    throw new UsageError('check needs either program files, or a command after --.');
  if (command.length > 0 && task.entry !== 'solve')
    throw new UsageError('A command can be checked for bfs, dfs, dijkstra or astar.');

  // Loaded late, since its parsers would slow the start of every other command.
  const { markCommand, markFile } = await import('./check-programs');
  const host = threadHost(builtFile('python.js'));
  const show = ({ marking, text }: Marked): Promise<void> => {
    if (marking.failure) process.exitCode = 1;
    return print(options.has('json') ? `${JSON.stringify(marking)}\n` : harmless(text));
  };
  if (command.length > 0) return show(await markCommand(command, task));
  for (const file of (await Promise.all(files.map(programsAt))).flat())
    await show(await markFile(file, task, host));
}

export const checkPrograms: Command = {
  help: `mazewalk check FILE... --task T [--json]
mazewalk check --task T [--json] -- COMMAND...
  Runs each .py or .js program, or each in a folder, on 40 mazes, and shows a small one that it gets wrong.
  A COMMAND is a program in any language, which reads a maze and prints a route.
  A program runs with your own rights, and can do whatever you can. Check only those that you trust.
  --task     ${choices(CODE_TASKS.map(({ id }) => id))}
  --json     print one line of JSON a program`,
  values: ['task'],
  flags: ['json'],
  takesCommand: true,
  run,
};
