/** The command was called wrongly, as opposed to being given a bad file. */
export class UsageError extends Error {}

/** Resolves once the text is on its way, so that a slow reader holds the writer back. A fault ends the process. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

/** Messages quote users' files, whose control characters a terminal would obey. */
export function warn(message: string): void {
  process.stderr.write(`${message.replace(/(?!\n)\p{Cc}/gu, '?')}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's code, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
