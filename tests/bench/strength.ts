// How many one-line mutants of right programs are truly wrong, and how many of those Check lets through.
import { ok } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CODE_TASKS } from '../../src/teaching/programs/tasks';
import { fateOf } from '../teaching/programs/strength/fate';
import { mutantsOf } from '../teaching/programs/strength/mutants';
import { KNOWN, UNSEEN } from '../teaching/programs/strength/originals';
import { casesFor } from '../teaching/programs/strength/truth';
import { standIns } from './stand-ins';
import { judged, printHeader, printRow } from './table';

const MAZES = 2000;

/** Pyodide orders its sets in another way, so what only one maze caught is tried again with the command itself. */
function passesCommand({ task, source }) {
  const folder = mkdtempSync(join(tmpdir(), 'mazewalk-mutant-'));
  writeFileSync(join(folder, 'mutant.py'), source);
  const { stdout } = spawnSync(process.execPath, [
    'dist/mazewalk.js',
    'check',
    folder,
    '--task',
    task.id,
    '--json',
  ]);
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout).failure === null;
}

async function measureStrength(task, name, originals) {
  const counts = { caught: 0, missed: 0, accused: 0, unguided: 0, slow: 0, right: 0, unparsed: 0 };
  const { run, end } = standIns();
  const cases = casesFor(task, MAZES);
  for (const original of originals) {
    const { fate } = await fateOf(original, run, cases);
    ok(fate === 'right' || fate === 'slow', `${task.id} with ${original.name} is ${fate}`);
    for (const mutant of mutantsOf(original)) {
      const { fate, catches } = await fateOf(mutant, run, cases);
      const isMissed =
        fate === 'missed' || (catches === 1 && mutant.language === 'python' && passesCommand(mutant));
      counts[isMissed ? 'missed' : fate]++;
      if (isMissed || fate === 'accused') console.log(`  Misjudged: ${original.name}, ${mutant.change}`);
    }
  }
  end();
  const { caught, missed, accused, unguided, slow, right } = counts;
  printRow(
    task.id,
    `${originals.length} ${name}`,
    caught + missed,
    right + slow + accused,
    unguided,
    judged(missed + accused, 0, String),
  );
}

export async function benchStrength() {
  printHeader('Task', 'Programs', 'Wrong mutants', 'Right mutants', 'With no heuristic', 'Misjudged');
  for (const task of CODE_TASKS)
    for (const [name, programs] of Object.entries({ known: KNOWN, unseen: UNSEEN }))
      await measureStrength(
        task,
        name,
        programs.filter((program) => program.task === task),
      );
}
