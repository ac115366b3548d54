import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../formats/input-error';
import { languageOf } from '../teaching/programs/program-file';
import { oneLine, warn } from './terminal';

export interface Submission {
  file: string;
  /** Why it must not be read. */
  refusal?: string;
}

const PASSED_OVER = /^(\.|node_modules|__MACOSX|__pycache__)/;
// An archive can hold a link to a classmate's program, or a pipe that never ends.
const NOT_PLAIN = 'This is a link or a device, not a plain file, so it was not read.';

async function submissionsIn(folder: string, entry: Dirent): Promise<Submission[]> {
  const file = join(folder, entry.name);
  if (PASSED_OVER.test(entry.name)) return [];
  if (entry.isDirectory()) return submissionsUnder(file);
  return [{ file, refusal: entry.isFile() ? undefined : NOT_PLAIN }];
}

/** What cannot be listed is taken for a file, and reading that says what is wrong. */
async function submissionsUnder(path: string): Promise<Submission[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [{ file: path }];
  return (await Promise.all(entries.map((entry) => submissionsIn(path, entry)))).flat();
}

/** A folder stands for the programs in it, and in its own folders. Its other files are named, so that no pupil is missed. */
export async function submissionsAt(path: string): Promise<Submission[]> {
  const all = await submissionsUnder(path);
  const isProgram = ({ file }: Submission): boolean => file === path || languageOf(file) !== undefined;
  const submissions = all.filter(isProgram);
  if (submissions.length === 0) throw new InputError(`${path}: This folder has no .py or .js file.`);
  for (const { file } of all.filter((each) => !isProgram(each)))
    warn(`${oneLine(file)}: Not checked, since its name does not end in .py or .js.`);
  return submissions.sort((one, other) => (one.file < other.file ? -1 : 1));
}
