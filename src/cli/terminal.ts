/** The command was called wrongly, as opposed to being given a bad file. */
export class UsageError extends Error {}

let hasFailed = false;

/** Resolves once the text is written, so that a slow reader holds the writer back. */
export async function print(text: string): Promise<void> {
  hasFailed ||= await new Promise<boolean>((resolve) =>
    process.stdout.write(text, (error) => resolve(!!error)),
  );
}

/** False once a reader such as `head` has gone. Work that only makes output can stop then. */
export function isOutputOpen(): boolean {
  return !hasFailed;
}

/** Replaces control characters, which a terminal would obey, in text that quotes users' files. */
function withoutControls(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '?');
}

/** For untrusted text, which must not start a new line or reverse the direction of the rest of its line. */
export function oneLine(text: string): string {
  return withoutControls(text.replace(/[\n\u2028\u2029]/g, ' ')).replace(/\p{Bidi_Control}/gu, '?');
}

export function warn(message: string): void {
  process.stderr.write(`${withoutControls(message)}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's code, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
