import { formatList } from '../../algorithms/words';
import { quoted, valueOf } from '../../formats/fields';
import { readGraph } from '../../formats/graphs/read-graph';
import { asInputError, InputError, type Sourced } from '../../formats/input-error';
import type { ReadMaze } from '../../formats/mazes/read-maze';
import { Question } from '../../formats/question';
import { ANSWER_FLAGS, ANSWER_VALUES, readAnswer } from '../../formats/read-flags';
import { isGraphForm, type Answer } from '../../formats/read-options';
import { wordsOf } from '../../formats/text/table';

/** `argument` has the flags that follow "graph" on the opening line. */
export type GraphBlock = Sourced & { argument: string };

/** The flags are those of `mazewalk solve`. */
function answerIn(argument: string, line: number): Answer {
  const known = [...ANSWER_FLAGS, ...ANSWER_VALUES].map((name) => `--${name}`);
  const given = new Map<string, string>();
  for (const words = wordsOf(argument); words.length > 0;) {
    const flag = words.shift() ?? '';
    if (!known.includes(flag))
      throw new InputError(`A graph block can have ${formatList(known, 'or')}, not ${quoted(flag)}.`, line);
    const value = ANSWER_VALUES.includes(flag.slice(2)) ? words.shift() : '';
    if (value === undefined) throw new InputError(`${flag} needs a value.`, line);
    given.set(flag.slice(2), value);
  }
  const answer = readAnswer({
    has: (name) => given.has(name),
    read(name, field, fallback) {
      const text = given.get(name);
      return text === undefined ? fallback : valueOf(`--${name}`, field, { text, line });
    },
  });
  if (answer.as && !isGraphForm(answer.as))
    throw new InputError('A graph block cannot be read as a maze.', line);
  return answer;
}

/** Version 1 has no flags, and all its edges are two-way. */
export function readGraphBlock(
  { text, line, argument }: GraphBlock,
  version: number,
  warnings: InputError[],
): ReadMaze {
  const opening = line - 1;
  if (version === 1 && argument.startsWith('--'))
    warnings.push(new InputError('Flags were left out, since this lesson has version 1 and not 2.', opening));
  try {
    // Blank lines above it make the reader count lines as the file does.
    const read = readGraph(
      '\n'.repeat(opening) + text,
      version === 1 ? { isVersion1: true } : answerIn(argument, opening),
    );
    warnings.push(
      ...read.warnings.map((message) => new InputError(message.replace(/^Line \d+: /, ''), line)),
    );
    return read;
  } catch (error) {
    const { reason, line: at = line } = asInputError(error);
    if (error instanceof Question)
      throw new InputError(`${reason} A flag goes on this line, after “graph”.`, opening);
    throw new InputError(reason, Math.max(at, opening));
  }
}
