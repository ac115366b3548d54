import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { confinedHost } from '../../../src/cli/confinement/host';
import { finish } from '../../../src/graph/job';
import { cellsOf } from '../../../src/maze/maze-or-graph';
import { check, diagnoseFailure } from '../../../src/teaching/programs/check';
import { taskSetup } from '../../../src/teaching/programs/code-link';
import { makeProblem } from '../../../src/teaching/programs/problem';
import { LIMITS } from '../../../src/teaching/programs/protocol';
import { ProgramRunner } from '../../../src/teaching/programs/runner';
import { isCarving } from '../../../src/teaching/programs/tasks';
import { Trace } from '../../../src/teaching/programs/trace';
import { ValueReader } from '../../../src/teaching/programs/values';
import { builtPython } from '../../support/python';

export { programOf, taskOf } from './programs';

/** For a test file: a runner for each language, so that Python starts once. */
export function useRunners() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewalk-python-'));
  const host = confinedHost(join(folder, 'python.js'));
  const runners = { python: new ProgramRunner(host), javascript: new ProgramRunner(host) };
  beforeAll(async () => writeFileSync(join(folder, 'python.js'), await builtPython()), 60_000);
  afterAll(() => {
    for (const runner of Object.values(runners)) runner.stop();
    rmSync(folder, { recursive: true });
  });
  return {
    runScript: (script, ...rest) => runners[script.language].runScript(script, ...rest),
    checkOf: (program) => check(program, (problem) => runners[program.language].run(program, problem)),
    tracedFailureOf: (program, failure) => diagnoseFailure(runners[program.language], program, failure),
    async traceOf(
      program,
      problem = finish(makeProblem(taskSetup(program.task), isCarving(program.task))),
      limits = LIMITS,
    ) {
      const trace = new Trace();
      const result = await runners[program.language].run(program, problem, trace, limits);
      return { trace, result, reader: new ValueReader(trace, cellsOf(problem.maze), program.language) };
    },
  };
}
