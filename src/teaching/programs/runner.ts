import javascriptWorker from './javascript/worker.ts?script';
import { strToU8 } from 'fflate';
import { InputError } from '../../formats/input-error';
import { finish } from '../../graph/job';
import { listingCells, type Problem } from './problem';
import { refuseLargeProgram } from './program-file';
import {
  LIMITS,
  type Breakdown,
  type Call,
  type Language,
  type News,
  type PythonFiles,
  type RunResult,
} from './protocol';
import pythonWorker from './python/worker.ts?script';
import { isCarving, type CodeTask } from './tasks';
import type { Trace } from './trace';

/** A worker that runs one script. */
export interface Channel {
  post(message: unknown): void;
  end(): void;
}

/** What the page and the command each have their own way to do. */
export interface ProgramHost {
  /** `onNews` gets the worker's JSON, and `onCrash` its end. */
  open(script: string, onNews: (json: string) => void, onCrash: () => void): Channel;
  /** Its parser is large, so each host loads it when it is first needed. */
  instrument(source: string, entry: string): Promise<string | Breakdown>;
  /** It throws an InputError where Python cannot be had. */
  python(): Promise<PythonFiles>;
  /** Gives the way to cancel. */
  after(milliseconds: number, act: () => void): () => void;
}

export interface Program {
  task: CodeTask;
  language: Language;
  source: string;
}

/** A traced run is slow, but sends news as it goes, so its wait begins again with each. */
export const PATIENCE_MS = 4000;
/** A large maze takes a while to hand over. */
const MS_A_CHARACTER = 1 / 2000;
const START_PATIENCE_MS = 120_000;
const TOO_OLD =
  'Python could not start. It needs a newer browser than the rest of Mazewalk does. JavaScript works here.';

export const brokenBy = (breakdown: Breakdown): RunResult => ({ breakdown, linked: [], asked: [] });

/** Runs programs, one call at a time. Python's worker is kept between them, since it is slow to start. */
export class ProgramRunner {
  /** What its worker was made for: Python, or one JavaScript program. */
  private worker?: { key: string; channel: Channel };
  private hear: (news: News) => void = () => {};
  /** Counted, so that a start which was under way at a stop goes no further. */
  private stops = 0;
  /** That of the run under way. */
  private trace?: Trace;

  constructor(private readonly host: ProgramHost) {}

  get hasPython(): boolean {
    return this.worker?.key === 'python';
  }

  /** Makes ready a worker for the program. It gives a breakdown where the program cannot be parsed. */
  async prepare({ task, language, source }: Program): Promise<Breakdown | undefined> {
    refuseLargeProgram(strToU8(source).length);
    const key = language === 'python' ? language : `${task.entry} ${source}`;
    if (this.worker?.key === key) return;
    this.stop();
    const { stops } = this;
    const files = language === 'python' ? await this.host.python() : undefined;
    const own = files?.script ?? (await this.host.instrument(source, task.entry));
    if (typeof own !== 'string') return own;
    const script = `${own}\n${files ? pythonWorker : javascriptWorker}`;
    if (stops !== this.stops) return new Promise(() => {});

    const channel = this.host.open(
      script,
      (json) => this.hear(JSON.parse(json)),
      () => this.hear({ failure: '' }),
    );
    this.worker = { key: '', channel };
    if (files) channel.post({ wasm: files.wasm, library: files.library });
    const news = await this.listen(START_PATIENCE_MS);
    if (news && 'isReady' in news) return void (this.worker = { key, channel });
    this.stop();
    if (files) throw new InputError(TOO_OLD);
    return { kind: 'error', message: 'This browser could not start the program.', line: null };
  }

  /** With a trace, the run is traced into it. `cells` is the problem's, where a caller has listed them already. */
  async run(
    program: Program,
    problem: Problem,
    trace?: Trace,
    limits = LIMITS,
    cells = finish(listingCells(problem, isCarving(program.task))),
  ): Promise<RunResult> {
    const unparsed = await this.prepare(program);
    if (unparsed) return brokenBy(unparsed);
    const { grid } = problem.maze;
    const ends = isCarving(program.task)
      ? {}
      : { start: grid.nameOf(problem.start), goal: grid.nameOf(problem.goal) };
    const call: Call = {
      source: program.source,
      entry: program.task.entry,
      cells,
      ...ends,
      seed: problem.seed,
      isTraced: !!trace,
      limits,
    };
    this.worker?.channel.post(call);

    this.trace = trace;
    const news = await this.listen(PATIENCE_MS + cells.length * MS_A_CHARACTER);
    this.trace = undefined;
    const result =
      news && 'result' in news ? news.result : brokenBy({ kind: news ? 'crash' : 'time', line: null });
    // After any other breakdown the program may still be running.
    const kind = result.breakdown?.kind;
    if (
      kind &&
      kind !== 'error' &&
      kind !== 'missing' &&
      !(kind === 'depth' && program.language === 'python')
    )
      this.stop();
    trace?.end(result.breakdown?.steps);
    return result;
  }

  /** Makes a traced run answer now, with its steps so far. False where there are none. */
  interrupt(): boolean {
    const line = this.trace?.lines.at(-1);
    if (line !== undefined) this.hear({ result: brokenBy({ kind: 'stopped', line: line || null }) });
    return line !== undefined;
  }

  /** Ends the worker at once. A run that was under way never answers. */
  stop(): void {
    this.stops++;
    this.worker?.channel.end();
    this.worker = undefined;
    this.trace = undefined;
    this.hear = () => {};
    this.cancelWait();
  }

  private cancelWait: () => void = () => {};

  /** The next news that is not a part of the trace, or nothing if the worker falls silent. */
  private listen(patience: number): Promise<News | undefined> {
    return new Promise((resolve) => {
      const wait = (): void => void (this.cancelWait = this.host.after(patience, () => resolve(undefined)));
      wait();
      this.hear = (news) => {
        this.cancelWait();
        if ('events' in news) {
          this.trace?.add(news.events);
          return wait();
        }
        this.hear = () => {};
        resolve(news);
      };
    });
  }
}
