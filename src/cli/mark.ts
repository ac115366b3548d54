// What `mazewalk check` does, once its options are read.

import { InputError } from '../formats/input-error';
import type { MarkedMaze } from '../formats/writers/marked-maze';
import { writeMaze } from '../formats/writers/write-maze';
import { NO_CELL } from '../graph/graph';
import { linkToRun } from '../links/explore-link';
import { forEachPassage } from '../graph/measures';
import { asMaze } from '../maze/maze-or-graph';
import { plainText } from '../teaching/lessons/markdown';
import { check, inquire, scoreLine, type Checked, type Failure } from '../teaching/programs/check';
import { writeCodeLink } from '../teaching/programs/code-link';
import { problemSetup } from '../teaching/programs/problem';
import { languageOf, programText, refuseLargeProgram } from '../teaching/programs/program-file';
import type { ProgramHost } from '../teaching/programs/protocol';
import { ProgramRunner } from '../teaching/programs/runner';
import type { NamedSlip } from '../teaching/programs/slips/evidence';
import { suiteFor } from '../teaching/programs/suite';
import { isCarving, type CodeTask } from '../teaching/programs/tasks';
import { DEFAULT_PORT, LOOPBACK } from './addresses';
import { readInput } from './files';
import { runOutside } from './outside-program';
import type { Submission } from './submissions';
import { messageOf, oneLine } from './terminal';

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
  return { maze: fault.carved ?? asMaze(maze), start, goals: [goal] };
}

/** A marking, and the same for a person to read. */
export interface Marked {
  marking: Marking;
  text: string;
}

/** The maze as wall art, with its costs beneath. */
function drawingOf(failure: Failure, task: CodeTask): string[] {
  const { maze, start, goals } = markedMaze(failure);
  const { grid } = maze;
  const costs: string[] = [];
  forEachPassage(maze, (cell, next) => {
    if (maze.cost(cell, next) > 1)
      costs.push(`${grid.nameOf(cell)}-${grid.nameOf(next)} ${maze.cost(cell, next)}`);
  });
  const drawn = {
    maze,
    start: isCarving(task) ? NO_CELL : start,
    goals: task.entry === 'solve' ? goals : [],
  };
  return [
    ...writeMaze('ascii', drawn).trimEnd().split('\n'),
    ...(costs.length > 0 ? [`Costs, where not 1: ${costs.join(', ')}.`] : []),
  ];
}

function marked(file: string, task: CodeTask, checked: Checked, hash = '', diagnosis?: NamedSlip): Marked {
  const { passed, total, failure, untried } = checked;
  const score = { file, task: task.id, passed, total };
  const heading = `${oneLine(file)}: ${scoreLine(checked)}.\n`;
  if (!failure) return { marking: { ...score, failure: null }, text: heading };

  const { fault } = failure;
  const message = oneLine(plainText([fault.message, diagnosis?.message, untried].filter(Boolean).join(' ')));
  const maze = JSON.parse(writeMaze('json', markedMaze(failure)));
  const link = APP + hash;
  const lines = [`${fault.line ? `Line ${fault.line}: ` : ''}${message}`, ...drawingOf(failure, task), link];
  return {
    marking: { ...score, failure: { message, line: fault.line ?? diagnosis?.line ?? null, maze, link } },
    text: heading + lines.map((line) => `  ${line}\n`).join(''),
  };
}

/** A file that cannot be read, or whose results cannot be judged, is right on no maze. */
function unmarkable(file: string, task: CodeTask, message: string): Marked {
  const failure = { message, line: null, maze: null, link: null };
  return {
    marking: { file, task: task.id, passed: 0, total: suiteFor(task).length, failure },
    text: `${oneLine(message)}\n`,
  };
}

export async function markFile(
  { file, refusal }: Submission,
  task: CodeTask,
  host: ProgramHost,
): Promise<Marked> {
  if (refusal) return unmarkable(file, task, `${file}: ${refusal}`);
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
    if (!failure) return marked(file, task, checked);
    const link = writeCodeLink({ ...program, setup: problemSetup(failure.problem, isCarving(task)) });
    // A trace that cannot be followed costs the diagnosis, and not the mark.
    const inquiry =
      failure.fault.line === undefined
        ? await inquire(runner, program, failure).catch(() => undefined)
        : undefined;
    return marked(file, task, checked, link, inquiry?.diagnosis);
  } catch (error) {
    if (error instanceof InputError) return unmarkable(file, task, error.message);
    // A program can make up its results, and that must not stop the marking of the rest.
    return unmarkable(
      file,
      task,
      `${file}: Its results could not be judged. ${messageOf(error).slice(0, 200)}`,
    );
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
  return marked(command.join(' '), task, checked, setup && linkToRun(setup, 0));
}
