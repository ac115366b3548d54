import type { Fault } from './fault';
import type { RunResult } from './protocol';

const MAX_RUNS = 150;

/** To run such a program again would only mean another wait. */
export const hungOrCrashed = ({ failure }: Pick<RunResult, 'failure'>): boolean =>
  failure?.kind === 'time' || failure?.kind === 'crash';

/** A problem that fails in the same way, and is as simple as a few more runs can make it. */
export async function shrink<Problem>(
  failure: { problem: Problem; fault: Fault },
  simplerThan: (problem: Problem) => Iterable<Problem>,
  faultOn: (problem: Problem) => Promise<Fault | undefined | 'give up'>,
): Promise<typeof failure> {
  let runs = 0;
  for (let hasShrunk = true; hasShrunk;) {
    hasShrunk = false;
    for (const problem of simplerThan(failure.problem)) {
      const fault = await faultOn(problem);
      if (fault === 'give up' || ++runs > MAX_RUNS) return failure;
      if (fault?.kind !== failure.fault.kind) continue;
      failure = { problem, fault };
      hasShrunk = true;
      break;
    }
  }
  return failure;
}
