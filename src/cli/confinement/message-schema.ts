// The shape of protocol.ts's WorkerMessage. A program shares its context with the worker, so it could send anything.
import * as v from 'valibot';
import { LIMITS, MAX_NEIGHBOUR_CALLS } from '../../teaching/programs/protocol';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.values));
const SCALAR = v.union([
  v.string(),
  v.number(),
  v.boolean(),
  v.null(),
  v.object({ text: v.string(), number: v.nullish(v.number()) }),
]);

const RESULT = v.object({
  answer: v.optional(
    v.object({
      type: v.string(),
      scalar: v.optional(SCALAR),
      items: v.optional(v.array(SCALAR)),
      entries: v.optional(v.array(v.strictTuple([SCALAR, SCALAR]))),
    }),
  ),
  failure: v.optional(
    v.object({
      kind: v.pipe(v.string(), v.regex(/^\w+$/)),
      message: v.optional(v.string()),
      line: v.nullable(COUNT),
      steps: v.optional(COUNT),
    }),
  ),
  linked: v.array(v.string()),
  asked: v.array(v.string()),
  hasUsedHeuristic: v.optional(v.boolean()),
  neighbourCalls: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_NEIGHBOUR_CALLS))),
});

const EVENT = v.union([
  COUNT,
  v.strictTuple([COUNT, v.string(), v.string()]),
  v.strictTuple([COUNT, COUNT, COUNT, v.array(v.unknown())]),
]);

export const WORKER_MESSAGE = v.union([
  v.strictObject({ isReady: v.literal(true) }),
  v.strictObject({ startError: v.string() }),
  v.strictObject({ events: v.array(EVENT) }),
  v.strictObject({ result: RESULT }),
]);
