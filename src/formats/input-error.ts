/** A fault in a user's file, with the line that it is on, counting from 1. */
export class InputError extends Error {
  constructor(
    readonly reason: string,
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
  }
}
