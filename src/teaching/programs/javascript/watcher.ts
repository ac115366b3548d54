// Notes the calls that a script makes of its own functions, and changes the variables of a trial's call.
import {
  MAX_SEEN_CALLS,
  type Data,
  type Outcome,
  type RunResult,
  type ScriptCall,
  type SeenCall,
} from '../protocol';
import { dataOf } from './copy';
import { Refusal } from './failure';
import type { FunctionOutline } from './outline';
import { Patcher, type Accessor } from './patch';
import type { OpenCall, Readers, Tracer } from './tracer';

type Accessors = Record<string, Accessor>;

/** What the watcher needs of the run. */
export interface WatchedRun {
  /** All that has been written to standard output, in pieces. */
  output: string[];
  beginTrial(call: OpenCall, outerVariables: Readers): void;
  /** With the error that the call raised, if any. */
  endTrial(raised?: { error: unknown }): never;
}

/** A call that is watched or on trial, and has not ended. */
interface Followed {
  seen?: SeenCall;
  isTrial: boolean;
  firstLine: number;
  firstOutput: number;
  after(): Readers;
}

export class Watcher {
  /** The latest call of a function called `main`. */
  main?: OpenCall;
  private readonly seen: SeenCall[] = [];
  private outcome?: Outcome;
  private readonly followed = new Map<OpenCall, Followed>();
  private readonly occurrences = new Map<string, number>();
  /** How many calls of each function are open. */
  private readonly depths: number[];

  constructor(
    private readonly functions: FunctionOutline[],
    private readonly request: ScriptCall,
    private readonly tracer: Tracer,
    private readonly run: WatchedRun,
  ) {
    this.depths = functions.map(() => 0);
    const seen = request.isWatched ? this.see(functions[0], 0, 0, {}) : undefined;
    const after = (): Readers => ({ ...tracer.globals.readers, ...this.main?.readers });
    this.follow(tracer.globals, seen, request.trial?.name === '', after);
  }

  /** Gives the value that a literal in the script is to have. */
  literal(name: string, written: unknown): unknown {
    const { trial } = this.request;
    let value = written;
    const variable = { get: () => value, set: (fresh: unknown) => (value = fresh) };
    if (trial?.name === '')
      for (const patch of trial.patches)
        if (patch.path[0] === name) new Patcher([value], this.tracer.isHidden).apply(variable, patch);
    const variables = this.seen[0]?.variables;
    if (variables?.every(([other]) => other !== name)) variables.push([name, this.copy(value)]);
    return value;
  }

  enter(call: OpenCall, index: number, isConstructing: boolean, accessorsOf: () => Accessors): void {
    if (this.depths[index]++ > 0 || isConstructing) return;
    const { isWatched, trial } = this.request;
    const outline = this.functions[index];
    const occurrence = this.occurrences.get(outline.name) ?? 0;
    this.occurrences.set(outline.name, occurrence + 1);
    const isTrial = trial?.name === outline.name && trial.occurrence === occurrence;
    const isSeen = isWatched && occurrence < MAX_SEEN_CALLS;
    if (!isTrial && !isSeen) return;

    const accessors = accessorsOf();
    const readers = Object.fromEntries(Object.entries(accessors).map(([name, { get }]) => [name, get]));
    if (isTrial) {
      const isOuter = ([name]: [string, unknown]): boolean =>
        name !== 'this' && !outline.parameters.includes(name);
      this.patch(accessors, readers);
      this.run.beginTrial(call, Object.fromEntries(Object.entries(readers).filter(isOuter)));
    }
    const seen = isSeen ? this.see(outline, occurrence, call.line, readers) : undefined;
    for (const name of outline.parameters) {
      const passed = readers[name]();
      readers[name] = () => passed;
    }
    this.follow(call, seen, isTrial, () => readers);
  }

  leave(call: OpenCall, index: number): void {
    this.depths[index]--;
    const followed = this.followed.get(call);
    if (!followed || this.tracer.isStopped) return;
    this.close(call, followed, !call.raised);
    if (followed.isTrial) this.run.endTrial(call.raised);
  }

  /** Closes whatever is open as the run ends. `process.exit` ends a call as `return` would. */
  finish(hasFailed: boolean): Pick<RunResult, 'seen' | 'outcome'> {
    for (const [call, followed] of this.followed) this.close(call, followed, !hasFailed);
    return { seen: this.request.isWatched ? this.seen : undefined, outcome: this.outcome };
  }

  private patch(accessors: Accessors, readers: Readers): void {
    const patcher = new Patcher([...this.tracer.read(readers).values()], this.tracer.isHidden);
    try {
      for (const patch of this.request.trial?.patches ?? []) {
        const [name] = patch.path;
        if (!Object.hasOwn(accessors, name)) throw new Refusal(`The call has no variable called ${name}.`);
        patcher.apply(accessors[name], patch);
      }
    } catch (error) {
      this.run.endTrial({ error });
    }
  }

  private see(
    { name, parameters, constants }: FunctionOutline,
    occurrence: number,
    line: number,
    readers: Readers,
  ): SeenCall {
    const seen = {
      name,
      occurrence,
      line,
      parameters,
      variables: this.copyAll(readers),
      constants,
      lines: 0,
    };
    this.seen.push(seen);
    return seen;
  }

  private follow(call: OpenCall, seen: SeenCall | undefined, isTrial: boolean, after: () => Readers): void {
    const [firstLine, firstOutput] = [this.tracer.lines, this.run.output.length];
    if (seen || isTrial) this.followed.set(call, { seen, isTrial, firstLine, firstOutput, after });
  }

  private close(call: OpenCall, followed: Followed, hasEnded: boolean): void {
    const { seen, isTrial, firstLine, firstOutput, after } = followed;
    this.followed.delete(call);
    if (seen) seen.lines = Math.min(this.tracer.lines - firstLine, this.request.limits.lines);
    if (!hasEnded) return;
    const outcome = {
      returned: this.copy(call.returned ?? null),
      printed: this.run.output.slice(firstOutput).join(''),
      after: this.copyAll(after()),
    };
    if (seen) seen.outcome = outcome;
    if (isTrial) this.outcome = outcome;
  }

  private copy(value: unknown): Data {
    return dataOf(value, this.tracer.isHidden);
  }

  private copyAll(readers: Readers): [string, Data][] {
    return Array.from(this.tracer.read(readers), ([name, value]) => [name, this.copy(value)]);
  }
}
