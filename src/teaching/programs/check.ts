import { range } from 'd3-array';
import { counted } from '../../algorithms/words';
import { UNREACHED, type Cell } from '../../graph/graph';
import { finish } from '../../graph/job';
import { cellsOf } from '../../maze/maze-or-graph';
import { FOUND } from '../../run/board';
import { Cursor } from '../../run/cursor';
import { heuristicFailures, type RightRun } from './heuristic-use';
import { judging, type Fault } from './judge';
import { searchOn, type Problem } from './problem';
import { LIMITS, type Limits, type RunResult } from './protocol';
import type { Program, ProgramRunner } from './runner';
import { simplerThan } from './shrink';
import type { NamedSlip, TracedRun } from './slips/evidence';
import { SLIPS } from './slips/slips';
import { stepOfFault } from './slips/step-of-fault';
import { roomyProblem, suiteFor } from './suite';
import type { CodeTask } from './tasks';
import { Trace } from './trace';
import { ValueReader } from './values';

/** Runs the program on one problem. */
type RunOn = (problem: Problem) => Promise<RunResult>;

export interface Failure {
  problem: Problem;
  fault: Fault;
}

export interface Checked {
  passed: number;
  total: number;
  failure?: Failure;
  /** Says how many mazes were not tried, after a run that had to be stopped. */
  untried?: string;
  /** The last problem, which is a large one, and the cells that the program asked about there. */
  showcase?: { problem: Problem; asked: Cell[] };
}

type Judged = Pick<Program, 'task' | 'language'>;

const MOST_SHRINKING_RUNS = 150;

/** To run such a program again would only mean another wait. */
const hungOrCrashed = ({ failure }: RunResult): boolean =>
  failure?.kind === 'time' || failure?.kind === 'crash';

/** A problem that fails in the same way, and is as simple as a few more runs can make it. */
async function shrink(program: Judged, failure: Failure, runOn: RunOn): Promise<Failure> {
  let runs = 0;
  for (let hasShrunk = true; hasShrunk;) {
    hasShrunk = false;
    for (const problem of simplerThan(failure.problem, program.task)) {
      const result = await runOn(problem);
      if (hungOrCrashed(result) || ++runs > MOST_SHRINKING_RUNS) return failure;
      const fault = finish(judging(program, problem, result));
      if (fault?.kind !== failure.fault.kind) continue;
      failure = { problem, fault };
      hasShrunk = true;
      break;
    }
  }
  return failure;
}

export async function check(
  program: Judged,
  runOn: RunOn,
  report: (share: number) => void = () => {},
): Promise<Checked> {
  const suite = suiteFor(program.task);
  const checked: Checked = { passed: 0, total: suite.length };
  const rightRuns: RightRun[] = [];
  for (const [index, problem] of suite.entries()) {
    report(index / suite.length);
    const result = await runOn(problem);
    const fault = finish(judging(program, problem, result));
    if (fault) checked.failure ??= { problem, fault };
    else rightRuns.push({ problem, result });
    checked.passed = rightRuns.length;
    if (hungOrCrashed(result)) {
      const cause = checked.failure?.problem === problem ? 'That' : 'A later run had to be stopped, which';
      const left = suite.length - index - 1;
      return {
        ...checked,
        untried: left > 0 ? `${cause} left ${counted(left, 'maze')} untried.` : undefined,
      };
    }
    checked.showcase = { problem, asked: result.asked.map((name) => cellsOf(problem.maze).cellNamed(name)) };
  }
  const unguided = program.task.solver === 'astar' ? heuristicFailures(rightRuns) : [];
  const failure = checked.failure ? await shrink(program, checked.failure, runOn) : unguided.at(0);
  return { ...checked, passed: checked.passed - unguided.length, failure };
}

export const scoreLine = ({ passed, total }: Pick<Checked, 'passed' | 'total'>): string =>
  `Right on ${passed} of ${total} mazes`;

/** A failing run, traced. */
export interface Inquiry {
  trace: Trace;
  result: RunResult;
  /** Where to open it. */
  position: number;
  diagnosis?: NamedSlip;
}

/** On Check's mazes, a program that runs this long shows all that it is going to. */
const BRIEF_LIMITS = { ...LIMITS, lines: 20_000 };

export async function inquire(
  runner: ProgramRunner,
  program: Program,
  { problem, fault }: Failure,
): Promise<Inquiry> {
  async function traced(problem: Problem, limits: Limits): Promise<TracedRun> {
    const trace = new Trace();
    const result = await runner.run(program, problem, trace, limits);
    return {
      task: program.task,
      problem,
      result,
      reader: new ValueReader(trace, cellsOf(problem.maze), program.language),
    };
  }

  const hasAnswered = fault.line === undefined;
  const run = await traced(problem, hasAnswered ? LIMITS : BRIEF_LIMITS);
  const { reader, result } = run;
  const { trace } = reader;
  if (result.failure) return { trace, result, position: trace.length };
  const inquiry = { trace, result, position: stepOfFault(reader, problem, fault) };
  for (const { diagnose, isConsistent } of SLIPS) {
    const diagnosis = diagnose(run, fault);
    // On a small maze, one slip can look like another by chance.
    if (diagnosis && isConsistent(await traced(roomyProblem(program.task), BRIEF_LIMITS)))
      return { ...inquiry, diagnosis };
  }
  return inquiry;
}

/** The cells whose neighbours our own solver asks for. */
export function askedByOurs(task: CodeTask, problem: Problem): Cell[] {
  const stopAtGoal = task.entry === 'solve';
  const timeline = searchOn(problem, task.solver ?? 'bfs', stopAtGoal);
  const { board } = new Cursor(timeline).seek(timeline.spans[0].end);
  const isAsked = (cell: Cell): boolean =>
    board.distance[cell] !== UNREACHED &&
    !(board.flags[cell] & FOUND) &&
    !(stopAtGoal && cell === problem.goal);
  return range(problem.maze.size).filter(isAsked);
}
