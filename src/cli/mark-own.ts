// Marks a program that was not written for the task, by its own example.
import { checkOwn } from '../teaching/programs/own/check/check-own';
import type { Aim } from '../teaching/programs/own/check/result';
import { lacksInput, programInput } from '../teaching/programs/own/input';
import { OWN_TASK, writeOwnLink } from '../teaching/programs/own/own-link';
import type { Program, ProgramRunner } from '../teaching/programs/runner';
import { signatureOf } from '../teaching/programs/tasks';
import { marked, plainLine, type Marked } from './marking';
import { oneLine } from './terminal';

export async function markOwn(
  file: string,
  program: Program,
  aim: Aim,
  input: string,
  runner: ProgramRunner,
): Promise<Marked> {
  const { task, language, source } = program;
  const { passed, total, call, needs, line, failure } = await checkOwn(
    { script: program, input: programInput(input), aim },
    (request, limits) => runner.runScript(program, request, undefined, limits),
  );
  const score = { file, task: task.id, passed, total, call: call ? plainLine(call) : null };
  const hash = writeOwnLink({ task: OWN_TASK, language, aim, source, input });
  if (needs) {
    const hint =
      input === '' && lacksInput(source, programInput(input)) ? ' Give it a file with --input.' : '';
    return marked(score, {
      message: `${needs}${hint} A program may instead be written as \`${signatureOf(task)}\`.`,
      line,
      hash,
    });
  }
  if (!failure) return marked(score);
  const { problem, fault, literal } = failure;
  return marked(score, {
    ...fault,
    maze: { maze: problem.maze, start: problem.start, goals: [problem.goal] },
    drawing: literal.trimEnd().split('\n').map(oneLine),
    hash,
  });
}
