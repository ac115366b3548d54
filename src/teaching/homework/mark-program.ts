import { pictureOf, type Picture } from '../../drawing/picture';
import { DEFAULT_VIEW } from '../../drawing/view';
import { Cursor } from '../../run/cursor';
import { Timeline } from '../../run/timeline';
import { check, inquire } from '../programs/check';
import { problemSetup } from '../programs/problem';
import { ProgramRunner, type Program } from '../programs/runner';
import { isCarving } from '../programs/tasks';
import type { Mark } from './mark';
import { markOfProgram } from './marking';

/** Checks it as Code does, in a worker of its own, so that nothing which an earlier program did can count. */
export async function markProgram(
  runner: ProgramRunner,
  program: Program,
  report: (share: number) => void,
): Promise<Mark> {
  runner.stop();
  const { passed, total, failure } = await check(program, (problem) => runner.run(program, problem), report);
  if (!failure) return markOfProgram(passed, total);
  const { diagnosis } = await inquire(runner, program, failure);
  const { problem, fault } = failure;
  const picture = (): Picture => ({
    ...pictureOf(
      new Cursor(new Timeline(problemSetup(problem, isCarving(program.task)))).seek(0),
      DEFAULT_VIEW,
    ),
    best: fault.best ?? [],
  });
  return {
    ...markOfProgram(passed, total),
    mistakes: diagnosis ? [{ name: diagnosis.name, slug: diagnosis.lesson }] : [],
    replay: [
      {
        asked: 'A small maze that it gets wrong',
        did: fault.line ? `Line ${fault.line}` : 'what it returns',
        said: fault.best ? `${fault.message} A right route is dotted.` : fault.message,
        isRight: false,
        picture,
      },
    ],
  };
}
