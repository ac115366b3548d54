import { dequal } from 'dequal';
import { inspect } from 'node-inspect-extracted';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  override name = 'AssertionError';
}

function fail(message: Message = 'Failed'): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

const looselyEqual: Comparison = (actual, expected) => actual == expected || Object.is(actual, expected);

/** Leaves are compared with `==`, and classes are ignored. */
function looselyDeepEqual(actual: unknown, expected: unknown): boolean {
  if (Object(actual) !== actual || Object(expected) !== expected) return looselyEqual(actual, expected);
  if (actual instanceof Map || actual instanceof Set) return dequal(actual, expected);
  const entries = Object.entries(actual as object);
  return (
    entries.length === Object.keys(expected as object).length &&
    entries.every(([key, value]) => looselyDeepEqual(value, Reflect.get(expected as object, key)))
  );
}

function asserting(
  compare: Comparison,
  wanted: boolean,
): (actual: unknown, expected: unknown, message?: Message) => void {
  return (actual, expected, message) => {
    if (compare(actual, expected) !== wanted)
      fail(message ?? `Expected ${inspect(actual)} ${wanted ? '' : 'not '}to equal ${inspect(expected)}`);
  };
}

function throws(act: () => void): void {
  try {
    act();
  } catch {
    return;
  }
  fail('Missing expected exception.');
}

export function createAssert(isStrict: boolean): object {
  const ok = (value: unknown, message?: Message): void =>
    void (value || fail(message ?? `Expected ${inspect(value)} to be true`));
  const [equal, deepEqual] = isStrict ? [Object.is, dequal] : [looselyEqual, looselyDeepEqual];
  return Object.assign(ok, {
    ok,
    fail,
    throws,
    doesNotThrow: (act: () => void) => void act(),
    AssertionError,
    equal: asserting(equal, true),
    notEqual: asserting(equal, false),
    deepEqual: asserting(deepEqual, true),
    notDeepEqual: asserting(deepEqual, false),
    strictEqual: asserting(Object.is, true),
    notStrictEqual: asserting(Object.is, false),
    deepStrictEqual: asserting(dequal, true),
    notDeepStrictEqual: asserting(dequal, false),
    strict: isStrict ? ok : createAssert(true),
  });
}
