// What passes between Mazewalk and the worker that runs a learner's program, in either language.

export const LANGUAGES = { python: 'Python', javascript: 'JavaScript' };
export type Language = keyof typeof LANGUAGES;

/** mw_given.py has the same. */
export const MOST_NEIGHBOUR_CALLS = 500;

export const MAX_PROGRAM_BYTES = 100_000;
const MAX_TRACED_LINES = 500_000;

export interface Limits {
  /** Lines that are traced. */
  lines: number;
  /** Characters that are printed. */
  printed: number;
  /** Values that are written to the trace. */
  values: number;
  /** Items that are looked through for changes. A list that grows at its front is looked through at every step. */
  compared: number;
  /** Calls that are open at once. */
  depth: number;
}

export const LIMITS: Limits = {
  lines: MAX_TRACED_LINES,
  printed: 1_000_000,
  values: 8_000_000,
  compared: 100_000_000,
  depth: 3000,
};

/** One call of a program's function. */
export interface Call {
  source: string;
  /** The function's name. */
  entry: string;
  /** A line a cell, with tabs between: its name, row, column and estimate, then each neighbour and its cost. */
  cells: string;
  /** A generator gets a grid, which has neither. */
  start?: string;
  goal?: string;
  seed: number;
  isTraced: boolean;
  limits: Limits;
}

/** Anything that holds no other value. What JSON cannot write has its text, and perhaps its number. */
export type Scalar = string | number | boolean | null | { text: string; number?: number };
export type Held = Scalar | { id: number };

/** A dict, a set, an object or a call's variables keep a slot for each entry. A removed one leaves null there. */
export type Slot = [key: Held, value: Held] | null;
export type ContainerKind = 'list' | 'set' | 'dict' | 'object' | 'call';

/** Four lists exist from the beginning. */
export const CALLS = 0;
export const PRINTED = 1;
/** Two cells for each wall that is opened. */
export const LINKED = 2;
/** The cells whose neighbours were asked for. */
export const ASKED = 3;
export const FIRST_FREE_ID = 4;

export type Creation = [id: number, kind: ContainerKind, type: string];
export type Splice = [id: number, at: number, removed: number, added: (Held | Slot)[]];
/** A number ends a step, and is the line that ran in it. */
export type TraceEvent = number | Creation | Splice;

/** What a function returned. */
export interface Answer {
  /** As its language calls it. */
  type: string;
  scalar?: Scalar;
  items?: Scalar[];
  entries?: [Scalar, Scalar][];
}

export interface RunFailure {
  /**
   * `missing` is a function that is not defined, `time` a run that was given up, `stopped` one that the user ended, and
   * `crash` the end of the worker.
   */
  kind: 'error' | 'missing' | 'time' | 'stopped' | 'crash' | keyof Limits;
  /** The language's own message, for an error. */
  message?: string;
  line: number | null;
  /** The steps before it. Any later ones are only the calls unwinding. */
  steps?: number;
}

export interface RunResult {
  answer?: Answer;
  failure?: RunFailure;
  linked: string[];
  /** Each once. */
  asked: string[];
  /** Whether it asked for an estimate or a position. It is absent for a program in another language. */
  hasUsedHeuristic?: boolean;
  /** The first `MOST_NEIGHBOUR_CALLS` times that it asked for neighbours, with repeats, so that two searches can be told apart. */
  neighbourCalls?: string[];
}

export const failedRun = (failure: RunFailure): RunResult => ({ failure, linked: [], asked: [] });

/** It travels as JSON. */
export type WorkerMessage =
  { isReady: true } | { startError: string } | { events: TraceEvent[] } | { result: RunResult };

/** So many events are sent at a time, so that a run which never ends still leaves a trace. */
export const EVENTS_PER_MESSAGE = 4000;

/** The interpreter, as the build writes it into python.js. The two files are gzipped, and in base64. */
export interface PythonFiles {
  script: string;
  wasm: string;
  library: string;
}

/** A worker that runs one script. */
export interface Channel {
  post(message: unknown): void;
  end(): void;
}

/** What the page and the command each do in their own way. */
export interface ProgramHost {
  /** `onMessage` gets the worker's JSON, and `onCrash` its end. */
  open(script: string, onMessage: (json: string) => void, onCrash: () => void): Channel;
  /** Its parser is large, so each host loads it when it is first needed. */
  instrument(source: string, entry: string): Promise<string | RunFailure>;
  /** It throws an InputError where Python cannot be had. */
  python(): Promise<PythonFiles>;
}
