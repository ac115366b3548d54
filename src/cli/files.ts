import { createReadStream, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../formats/input-error';
import { decodeText } from '../formats/text/decode';
import { codeOf, messageOf } from './terminal';

const READ_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

/** The path of a file that the build puts beside the command. */
export const builtFile = (name: string): string => join(dirname(realpathSync(process.argv[1])), name);

export const displayName = (file: string): string => (file === '-' ? 'standard input' : file);

/** Reads a file, or standard input for "-". The size is checked while reading, since a pipe may never end. */
export async function readBytes<Result>(
  file: string,
  checkSize: (bytes: number) => void,
  read: (bytes: Uint8Array) => Result,
): Promise<Result> {
  try {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      checkSize((bytes += chunk.length));
      chunks.push(chunk);
    }
    return read(Buffer.concat(chunks));
  } catch (error) {
    throw new InputError(`${displayName(file)}: ${READ_ERRORS[codeOf(error)] ?? messageOf(error)}`);
  }
}

export function readText<Result>(
  file: string,
  checkSize: (bytes: number) => void,
  read: (text: string) => Result,
): Promise<Result> {
  return readBytes(file, checkSize, (bytes) => read(decodeText(bytes)));
}
