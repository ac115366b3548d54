// What passes between Mazewalk and the worker that runs a learner's program, in either language.

export const LANGUAGES = { python: 'Python', javascript: 'JavaScript' };
export type Language = keyof typeof LANGUAGES;

/** Must match mw_given.py. */
export const MAX_NEIGHBOUR_CALLS = 500;

export const MAX_PROGRAM_BYTES = 100_000;

export const LIMITS = {
  /** Lines that are traced. */
  lines: 500_000,
  /** Characters that are printed. */
  printed: 1_000_000,
  /** Values that are written to the trace. */
  values: 8_000_000,
  /** Items that are compared to find changes. A list that grows at its front is compared in full at every step. */
  compared: 100_000_000,
  /** Calls that are open at once. */
  depth: 3000,
};
export type Limits = typeof LIMITS;

/** One call of a program's function. */
export interface Call {
  source: string;
  /** The function's name. */
  entry: string;
  /** A line a cell, with tabs between: its name, row, column and estimate, then each neighbour and its cost. */
  cells: string;
  /** Both are absent for a generator, which gets a bare grid. */
  start?: string;
  goal?: string;
  isDirected?: boolean;
  seed: number;
  isTraced: boolean;
  limits: Limits;
}

/** A value that is not a container. One that JSON cannot write is sent as its text, and perhaps its number. */
export type Scalar = string | number | boolean | null | { text: string; number?: number };
/** A scalar, or a reference to a container. */
export type TraceValue = Scalar | { id: number };

/** A dict, a set, an object or a call's variables keep a slot for each entry. A removed one leaves null there. */
export type Slot = [key: TraceValue, value: TraceValue] | null;
export type ContainerKind = 'list' | 'set' | 'dict' | 'object' | 'call';

/** The ids of the four lists that every trace starts with. */
export const CALLS = 0;
export const PRINTED = 1;
/** Two cells for each wall that is opened. */
export const LINKED = 2;
/** The cells whose neighbours were asked for. */
export const ASKED = 3;
export const FIRST_FREE_ID = 4;

export type Creation = [id: number, kind: ContainerKind, type: string];
export type Splice = [id: number, at: number, removed: number, added: (TraceValue | Slot)[]];
/** A number ends a step, and is the line that ran in it. */
export type TraceEvent = number | Creation | Splice;

/** What a function returned. */
export interface Answer {
  /** The name of its type in the program's language. */
  type: string;
  scalar?: Scalar;
  items?: Scalar[];
  entries?: [Scalar, Scalar][];
}

export interface RunFailure {
  /**
   * `missing` is a function that is not defined, `time` a run that timed out, `stopped` one that the user ended, and
   * `crash` the end of the worker.
   */
  kind: 'error' | 'missing' | 'time' | 'stopped' | 'crash' | keyof Limits;
  /** The language's own message, for an error. */
  message?: string;
  line: number | null;
  /** The number of steps before the failure. Any later ones only unwind the calls. */
  steps?: number;
}

export interface RunResult {
  answer?: Answer;
  failure?: RunFailure;
  linked: string[];
  /** The cells whose neighbours were asked for, without repeats. */
  asked: string[];
  /** Whether it asked for an estimate or a position. It is absent for a program in another language. */
  hasUsedHeuristic?: boolean;
  /** The first `MAX_NEIGHBOUR_CALLS` times that it asked for neighbours, with repeats, so that two searches can be told apart. */
  neighbourCalls?: string[];
}

export const failedRun = (failure: RunFailure): RunResult => ({ failure, linked: [], asked: [] });

/** Sent as JSON. */
export type WorkerMessage =
  { isReady: true } | { startError: string } | { events: TraceEvent[] } | { result: RunResult };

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

/** The parts of running a program that differ between the page and the command. */
export interface ProgramHost {
  /** Starts a worker. */
  open(script: string, onMessage: (json: string) => void, onCrash: () => void): Channel;
  /** Rewrites JavaScript for tracing. The parser is large, so each host loads it when it is first needed. */
  instrument(source: string, entry: string): Promise<string | RunFailure>;
  /** Throws an InputError if Python is not available. */
  python(): Promise<PythonFiles>;
}
