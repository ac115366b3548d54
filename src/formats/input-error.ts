/** A fault in a user's file, with the line that it is on, counting from 1. */
export class InputError extends Error {
  constructor(
    readonly reason: string,
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
  }
}

/** A piece of a file, with the line that it begins on. */
export interface Sourced {
  text: string;
  line: number;
}

/** For a `catch`: any other error is no fault of the user, and goes on up. */
export function asRefusal(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}
