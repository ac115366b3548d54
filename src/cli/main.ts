#!/usr/bin/env node
import { version } from '../../package.json';
import { checkPrograms } from './check';
import { checkLessons } from './check-lesson';
import { frames } from './frames';
import { generate } from './generate';
import { Options, type Command } from './options';
import { serve } from './serve';
import { solve } from './solve';
import { codeOf, messageOf, print, UsageError, warn } from './terminal';

const COMMANDS = new Map<string, Command>([
  ['generate', generate],
  ['solve', solve],
  ['frames', frames],
  ['check', checkPrograms],
  ['check-lesson', checkLessons],
]);

function helpPage(commands: readonly Command[]): string {
  return `Mazewalk: maze algorithms, step by step.

${commands.map(({ help }) => help).join('\n\n')}

mazewalk --help | --version

The exit code is 0 on success ("no route" included), 1 for bad input and 2 for wrong usage.
`;
}

function main(args: string[]): Promise<void> {
  const named = COMMANDS.get(args[0]);
  // What follows -- belongs to another command.
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (own.includes('--help') || own.includes('-h') || args[0] === 'help')
    return print(helpPage(named ? [named] : [serve, ...COMMANDS.values()]));
  if (own.includes('--version') || own.includes('-v')) return print(`${version}\n`);
  const command = named ?? serve;
  return command.run(new Options(named ? args.slice(1) : args, command));
}

process.stdout.on('error', (error) => {
  // A reader such as `head` may close the pipe early. The command goes on, since its exit code still matters.
  if (codeOf(error) === 'EPIPE') return;
  warn(`The output could not be written: ${error.message}`);
  process.exit(1);
});
process.stderr.on('error', () => {
  // The results still matter even if the warnings cannot be written.
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  const isUsage = error instanceof UsageError;
  warn(messageOf(error) + (isUsage ? '\nSee mazewalk --help.' : ''));
  process.exitCode = isUsage ? 2 : 1;
}
