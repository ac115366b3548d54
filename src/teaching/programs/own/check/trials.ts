// Runs one call of a program on other mazes.
import { LIMITS, type RunResult } from '../../protocol';
import { hungOrCrashed, shrink } from '../../shrink';
import type { Fault } from '../../fault';
import { requestFor, type Example } from './example';
import type { Form, Puzzle } from './form';
import { faultOf, questionOf, type Case, type Reading, type Setting } from './reading';
import type { RunScript } from './result';

/** Far more than any search needs on Check's mazes, but soon reached by a loop that never ends. */
const TRIAL_LINES = 60_000;
const MAX_SETUP_LINES = 500_000;

export class Trials {
  /** Whether a run had to be stopped from outside, after which no more are tried. */
  hasHung = false;
  private readonly results = new Map<string, RunResult>();

  constructor(
    private readonly run: RunScript,
    private readonly onRun: () => void,
  ) {}

  /** Two forms often give the program the same data. */
  async caseOf(example: Example, form: Form, puzzle: Puzzle): Promise<Case> {
    const request = requestFor(example, form.changesFor(puzzle));
    const key = JSON.stringify(request);
    // A program may spend many lines on large tables, whatever its maze.
    const lines = TRIAL_LINES + (example.outcome ? Math.min(MAX_SETUP_LINES, 2 * example.lines) : 0);
    const result = this.results.get(key) ?? (await this.run(request, { ...LIMITS, lines }));
    this.results.set(key, result);
    this.hasHung ||= hungOrCrashed(result);
    this.onRun();
    return { puzzle, outcome: result.outcome, failure: result.failure };
  }

  /** The program's own example comes first, where it is one like the others. */
  async casesOf(example: Example, form: Form): Promise<Case[]> {
    const [first, ...rest] = form.suite();
    const { outcome } = example;
    const cases = [
      !form.oddity && outcome
        ? { puzzle: form.example, outcome }
        : await this.caseOf(example, form, form.oddity ? first : form.example),
    ];
    for (const puzzle of rest) if (!this.hasHung) cases.push(await this.caseOf(example, form, puzzle));
    return cases;
  }

  async shrunk(
    example: Example,
    setting: Setting,
    { rule, answers }: Reading,
    problem: Puzzle,
    fault: Fault,
  ): Promise<{ problem: Puzzle; fault: Fault }> {
    const { form } = setting;
    if (this.hasHung) return { problem, fault };
    return shrink({ problem, fault }, form.simplerThan, async (puzzle) => {
      const tried = await this.caseOf(example, form, puzzle);
      return this.hasHung ? 'give up' : faultOf(tried, questionOf(puzzle, rule, setting), answers);
    });
  }
}
