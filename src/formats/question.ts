import { asInputError, InputError } from './input-error';
import type { ReadMaze } from './mazes/read-maze';
import { flagsOf, type Answer, type ReadOptions } from './read-options';

/** One of the things that a text could mean. */
export interface Rival {
  /** Completes "Read it as ...". */
  meaning: string;
  /** The options that choose it. A meaning that Mazewalk has no reader for has none. */
  answer?: Answer;
  read?: ReadMaze;
  /** Why it cannot be opened. */
  fault?: string;
}

function adviceOn({ meaning, answer, fault }: Rival): string {
  return answer && !fault
    ? `Give ${flagsOf(answer)} to read it as ${meaning}.`
    : `It cannot be read as ${meaning}. ${fault}`;
}

/** A text has several readings that would give different answers. The message names the flags for each. */
export class Question extends InputError {
  constructor(
    readonly doubt: string,
    readonly rivals: readonly Rival[],
    line?: number,
  ) {
    super([doubt, ...rivals.map(adviceOn)].join(' '), line);
  }
}

/** Reads a text. If that raises a question, it is thrown with every rival read, and with any further question answered each way. */
export function withRivalsRead(read: (options: ReadOptions) => ReadMaze, options: ReadOptions): ReadMaze {
  const doubts = new Set<string>();

  function follow(rival: Rival): Rival[] {
    if (!rival.answer) return [rival];
    try {
      return [{ ...rival, read: read({ ...options, ...rival.answer }) }];
    } catch (error) {
      if (!(error instanceof Question)) return [{ ...rival, fault: asInputError(error).message }];
      doubts.add(error.doubt);
      return error.rivals.flatMap((next) =>
        follow({
          ...next,
          meaning: `${rival.meaning}, and ${next.meaning}`,
          answer: next.answer && { ...rival.answer, ...next.answer },
        }),
      );
    }
  }

  try {
    return read(options);
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    doubts.add(error.doubt);
    const rivals = error.rivals.flatMap(follow);
    const fault = rivals.find(({ answer }) => answer)?.fault;
    if (fault && !rivals.some((rival) => rival.read)) throw new InputError(fault);
    throw new Question([...doubts].join(' '), rivals, error.line);
  }
}
