// What `mazewalk check` does, once its options are read.

import { InputError } from '../formats/input-error';
import { writeMaze } from '../formats/write-maze';
import type { MarkedMaze } from '../formats/writers/marked-maze';
import { linkToRun } from '../links/explore-link';
import { forEachPassage } from '../maze/measures';
import { NO_CELL } from '../maze/topology';
import { plainText } from '../teaching/lessons/markdown';
import { check, inquire, scoreLine, type Checked, type Failure } from '../teaching/programs/check';
import { writeCodeLink } from '../teaching/programs/code-link';
import { problemSetup } from '../teaching/programs/problem';
import { languageOf, programText, refuseLargeProgram } from '../teaching/programs/program-file';
import { ProgramRunner, type ProgramHost } from '../teaching/programs/runner';
import type { NamedSlip } from '../teaching/programs/slips';
import { suiteFor } from '../teaching/programs/suite';
import { isCarving, type CodeTask } from '../teaching/programs/tasks';
import { DEFAULT_PORT, LOOPBACK } from './addresses';
import { readInput } from './files';
import { runOutside } from './outside-program';

/** What `check --json` prints for one program. */
export interface Marking {
  file: string;
  task: string;
  passed: number;
  total: number;
  failure: { message: string; line: number | null; maze: object | null; link: string | null } | null;
}

/** Where `mazewalk` serves the app. */
const APP = `http://${LOOPBACK}:${DEFAULT_PORT}/`;

function markedMaze({ problem: { maze, start, goal }, fault }: Failure): MarkedMaze {
  return { maze: fault.carved ?? maze, start, goals: [goal] };
}

export class Marked {
  readonly marking: Marking;

  constructor(
    file: string,
    private readonly task: CodeTask,
    private readonly checked: Checked,
    link = '',
    diagnosis?: NamedSlip,
  ) {
    const { passed, total, failure } = checked;
    const sentences = [failure?.fault.message, diagnosis?.message, checked.untried];
    this.marking = {
      file,
      task: task.id,
      passed,
      total,
      failure: failure
        ? {
            message: plainText(sentences.filter(Boolean).join(' ')),
            line: failure.fault.line ?? diagnosis?.line ?? null,
            maze: JSON.parse(writeMaze('json', markedMaze(failure))),
            link: APP + link,
          }
        : null,
    };
  }

  get text(): string {
    const { file, failure } = this.marking;
    const heading = `${file}: ${scoreLine(this.checked)}.\n`;
    if (!failure || !this.checked.failure) return heading;
    const { problem, fault } = this.checked.failure;
    const { grid } = problem.maze;
    const costs: string[] = [];
    forEachPassage(problem.maze, (cell, next) => {
      if (problem.maze.cost(cell, next) > 1)
        costs.push(`${grid.nameOf(cell)}-${grid.nameOf(next)} ${problem.maze.cost(cell, next)}`);
    });
    const { maze, start, goals } = markedMaze(this.checked.failure);
    const drawn = {
      maze,
      start: isCarving(this.task) ? NO_CELL : start,
      goals: this.task.entry === 'solve' ? goals : [],
    };
    const lines = [
      `${fault.line ? `Line ${fault.line}: ` : ''}${failure.message}`,
      ...writeMaze('ascii', drawn).trimEnd().split('\n'),
      ...(costs.length > 0 ? [`Costs, where not 1: ${costs.join(', ')}.`] : []),
      failure.link,
    ];
    return heading + lines.map((line) => `  ${line}\n`).join('');
  }
}

/** A file that cannot even be read is right on no maze. */
function unreadable(file: string, task: CodeTask, message: string): Pick<Marked, 'marking' | 'text'> {
  const failure = { message, line: null, maze: null, link: null };
  return {
    marking: { file, task: task.id, passed: 0, total: suiteFor(task).length, failure },
    text: `${message}\n`,
  };
}

export async function markFile(
  file: string,
  task: CodeTask,
  host: ProgramHost,
): Promise<Pick<Marked, 'marking' | 'text'>> {
  // A worker of its own, so that nothing which one program does can reach the next.
  const runner = new ProgramRunner(host);
  try {
    const language = languageOf(file);
    const source = await readInput(file, refuseLargeProgram, (text) => {
      if (!language)
        throw new InputError(
          'Its name must end in .py or .js. For another language, give its command after --.',
        );
      return programText(text);
    });
    const program = { task, language: language ?? 'python', source };
    const checked = await check(program, (problem) => runner.run(program, problem));
    const { failure } = checked;
    if (!failure) return new Marked(file, task, checked);
    const link = writeCodeLink({ ...program, setup: problemSetup(failure.problem, isCarving(task)) });
    const inquiry = failure.fault.line === undefined ? await inquire(runner, program, failure) : undefined;
    return new Marked(file, task, checked, link, inquiry?.diagnosis);
  } catch (error) {
    if (error instanceof InputError) return unreadable(file, task, error.message);
    throw error;
  } finally {
    runner.stop();
  }
}

export async function markCommand(command: readonly string[], task: CodeTask): Promise<Marked> {
  const checked = await check({ task, language: 'javascript' }, (problem) => runOutside(command, problem));
  const setup = checked.failure && {
    ...problemSetup(checked.failure.problem, false),
    solver: task.solver ?? 'bfs',
  };
  return new Marked(command.join(' '), task, checked, setup && linkToRun(setup, 0));
}
