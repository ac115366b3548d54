// The `fs` module, in memory. A file that the program has not written has the text of its input.
import { resolve } from 'pathe';
import { Refusal } from '../failure';
import type { EventLoop } from './event-loop';
import { bytesOf, Readable, Writable, type Bytes } from './streams';

type Options = string | { encoding?: string } | null | undefined;

export function noInput(what: string): Error {
  const message = `The program was given no input, so there is nothing to read ${what}.`;
  return Object.assign(new Refusal(message), { code: 'ENOENT' });
}

const encodingIn = (options: Options): string | undefined =>
  typeof options === 'string' ? options : options?.encoding;

export function createFiles(
  input: string,
  loop: EventLoop,
  stdout: Writable,
  stderr: Writable,
): Record<string, unknown> & { promises: object } {
  const written = new Map<string, string>();
  const keyOf = (file: unknown): string => resolve('/', String(file));
  const outputs = new Map<unknown, Writable>([
    [1, stdout],
    ['/dev/stdout', stdout],
    [2, stderr],
    ['/dev/stderr', stderr],
  ]);

  function textOf(file: unknown): string {
    if (file === undefined)
      throw new TypeError('The "path" argument must be of type string. Received undefined');
    const text = written.get(keyOf(file));
    if (text !== undefined || input) return text ?? input;
    const name = String(file).replace(/^file:\/\/[^/]*\//, '');
    throw noInput(file === 0 || file === '/dev/stdin' ? 'from standard input' : `as '${name}'`);
  }

  const readFile = (file: unknown, options?: Options): string | Bytes =>
    encodingIn(options) ? textOf(file) : bytesOf(textOf(file));

  function writeFile(file: unknown, data: unknown): void {
    if (outputs.has(file)) outputs.get(file)?.write(data);
    else written.set(keyOf(file), String(data));
  }

  const appendFile = (file: unknown, data: unknown): void =>
    writeFile(file, `${written.get(keyOf(file)) ?? ''}${data}`);

  function createWriteStream(file: unknown): Writable {
    // Judges such as HackerRank name this file in a variable of the environment, and show it as the output.
    if (file === undefined) return stdout;
    writeFile(file, '');
    return new Writable((text) => appendFile(file, text));
  }

  const withCallback =
    (act: (...args: never[]) => unknown) =>
    (...args: unknown[]): void => {
      const callback = args.pop() as (error: unknown, result?: unknown) => void;
      try {
        const result = act(...(args as never[]));
        loop.defer(() => callback(null, result));
      } catch (error) {
        loop.defer(() => callback(error));
      }
    };

  const actions = Object.entries({ readFile, writeFile, appendFile });
  const promised = actions.map(([name, act]) => [
    name,
    async (file: unknown, more: never) => act(file, more),
  ]);
  return {
    ...Object.fromEntries(
      actions.flatMap(([name, act]) => [
        [name, withCallback(act)],
        [`${name}Sync`, act],
      ]),
    ),
    promises: Object.fromEntries(promised),
    writeSync: appendFile,
    existsSync: (file: unknown) => input !== '' || written.has(keyOf(file)),
    createReadStream: (file: unknown, options?: Options) =>
      new Readable(textOf(file), loop, encodingIn(options)),
    createWriteStream,
  };
}
