import { format, inspect } from 'node-inspect-extracted';

type Write = (text: string) => void;

/** An error's stack would name the worker's lines, and not the program's. */
const withoutStack = (value: unknown): unknown =>
  value instanceof Error ? `${value.name}: ${value.message}` : value;

export function createConsole(write: Write, writeError: Write): Record<string, (...values: never[]) => void> {
  let indent = '';
  const counts = new Map<string, number>();
  const printer =
    (to: Write) =>
    (...values: unknown[]): void => {
      const text = format(...values.map(withoutStack));
      to(`${indent ? text.replace(/^/gm, indent) : text}\n`);
    };
  const [log, error] = [printer(write), printer(writeError)];
  const ignore = (): void => {};

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += '  ';
  }

  function count(label = 'default'): void {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  }

  // A time would differ from run to run, and would mostly be the tracer's.
  const timeEnd = (label = 'default'): void => log(`${label}: not timed`);

  return {
    log,
    info: log,
    debug: log,
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (value: unknown) => log(value),
    error,
    warn: error,
    trace: error,
    assert(isTrue: unknown, ...values: unknown[]) {
      if (!isTrue) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed');
    },
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    count,
    countReset: (label = 'default') => void counts.delete(label),
    time: ignore,
    timeLog: timeEnd,
    timeEnd,
    clear: ignore,
  };
}
