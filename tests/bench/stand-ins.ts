import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { callFor, runInProcess } from '../teaching/programs/strength/stand-in';

/** Runs a program of either language on many problems, up to the first failure. It gives null for bad syntax. */
export function standIns() {
  const python = spawn('python3', ['-B', 'tests/bench/stand_in.py'], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, PYTHONHASHSEED: '0' },
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  const numbers = new Map();

  async function inPython({ task: { entry }, source }, problems) {
    const known = numbers.size;
    const fresh = problems.filter((problem) => !numbers.has(problem) && numbers.set(problem, numbers.size));
    const order = {
      source,
      entry,
      known,
      numbers: problems.map((problem) => numbers.get(problem)),
      problems: fresh.map((problem) => callFor(problem, entry === 'generate')),
    };
    python.stdin.write(`${JSON.stringify(order)}\n`);
    return JSON.parse((await answers.next()).value);
  }

  return {
    run: (program, problems) => (program.language === 'python' ? inPython : runInProcess)(program, problems),
    /** Lets go of the problems so far. */
    forget: () => numbers.clear(),
    end: () => python.stdin.end(),
  };
}
