import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../formats/input-error';
import { languageOf } from '../teaching/programs/program-file';
import { oneLine, warn } from './terminal';

export interface Submission {
  file: string;
  /** Set if the file must not be read. */
  skipReason?: string;
}

const IGNORED = /^(\.|node_modules|__MACOSX|__pycache__)/;
// An archive can hold a link to a classmate's program, or a pipe that never ends.
const NOT_A_PLAIN_FILE = 'This is a link or a device, not a plain file, so it was not read.';

async function submissionsIn(folder: string, entry: Dirent): Promise<Submission[]> {
  const file = join(folder, entry.name);
  if (IGNORED.test(entry.name)) return [];
  if (entry.isDirectory()) return submissionsUnder(file);
  return [{ file, skipReason: entry.isFile() ? undefined : NOT_A_PLAIN_FILE }];
}

/** A path that cannot be listed is treated as a file, so that reading it reports the error. */
async function submissionsUnder(path: string): Promise<Submission[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [{ file: path }];
  return (await Promise.all(entries.map((entry) => submissionsIn(path, entry)))).flat();
}

/** A folder is searched recursively for programs. Its other files get a warning, so that no pupil is missed. */
export async function submissionsAt(path: string): Promise<Submission[]> {
  const all = await submissionsUnder(path);
  const isProgram = ({ file }: Submission): boolean => file === path || languageOf(file) !== undefined;
  const submissions = all.filter(isProgram);
  if (submissions.length === 0) throw new InputError(`${path}: This folder has no .py or .js file.`);
  for (const { file } of all.filter((each) => !isProgram(each)))
    warn(`${oneLine(file)}: Not checked, since its name does not end in .py or .js.`);
  return submissions.sort((one, other) => (one.file < other.file ? -1 : 1));
}
