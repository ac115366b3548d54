import {
  CALLS,
  FIRST_FREE_ID,
  type ContainerKind,
  type TraceValue,
  type Slot,
  type Splice,
  type TraceEvent,
} from './protocol';

export interface Container {
  kind: ContainerKind;
  /** The name of its class, or of a call's function. */
  type: string;
  items: (TraceValue | Slot)[];
  /** Whether anything is ever taken out of it, as from a queue. */
  shrinks: boolean;
  /** Whether an item of a list is ever replaced, as in a table. */
  isOverwritten: boolean;
  /** What its first splices add. It is the same at every position. */
  history: (TraceValue | Slot)[][];
}

/** One splice of one container. */
export interface Change {
  id: number;
  container: Container;
  at: number;
  removed: (TraceValue | Slot)[];
  added: (TraceValue | Slot)[];
}

/** More arguments than this could overflow the stack. */
const MAX_SPREAD = 10_000;
const MAX_HISTORY = 400;

function emptyContainer(kind: ContainerKind, type: string): Container {
  return { kind, type, items: [], shrinks: false, isOverwritten: false, history: [] };
}

/** A program's recorded run, which can be set to any step. */
export class Trace {
  /** The line of each step. */
  readonly lines: number[] = [];
  readonly containers: Container[] = Array.from({ length: FIRST_FREE_ID }, () => emptyContainer('list', ''));
  private readonly splices: Splice[] = [];
  /** How many splices are applied at each position. */
  private readonly counts = [0];
  private applied = 0;

  /** `onGrowth` is called with the length as steps arrive. */
  constructor(private readonly onGrowth?: (length: number) => void) {}

  get length(): number {
    return this.lines.length;
  }

  add(events: readonly TraceEvent[]): void {
    for (const event of events) {
      if (typeof event === 'number') {
        this.lines.push(event);
        this.counts.push(this.splices.length);
      } else if (event.length === 3) this.containers[event[0]] = emptyContainer(event[1], event[2]);
      else {
        const [id, , removed, added] = event;
        const container = this.containers[id];
        container.shrinks ||= container.kind === 'list' ? removed > added.length : added[0] === null;
        container.isOverwritten ||= removed > 0 && removed === added.length;
        if (added.length > 0 && container.history.length < MAX_HISTORY) container.history.push(added);
        this.splices.push(event);
      }
    }
    this.onGrowth?.(this.length);
  }

  /** Drops the steps after an error. */
  end(steps = this.length): void {
    if (steps > 0) this.lines.length = Math.min(steps, this.length);
  }

  seek(position: number): void {
    const wanted = this.counts[position];
    while (this.applied < wanted) this.swap(this.splices[this.applied++]);
    while (this.applied > wanted) this.swap(this.splices[--this.applied]);
  }

  /** Plays the run from its start, and yields each change just after making it, with the position of its step. */
  *replay(): Generator<Change & { position: number }> {
    this.seek(0);
    for (let position = 1; position <= this.length; position++)
      while (this.applied < this.counts[position])
        yield { ...this.swap(this.splices[this.applied++]), position };
  }

  containerOf(value: TraceValue): Container | undefined {
    return typeof value === 'object' && value !== null && 'id' in value
      ? this.containers[value.id]
      : undefined;
  }

  /** The items of PRINTED, LINKED or ASKED. */
  texts(id: number): string[] {
    return this.containers[id].items as string[];
  }

  /** The globals, and then each open call from the outermost. */
  get calls(): Container[] {
    return this.containers[CALLS].items.flatMap((call) => this.containerOf(call as TraceValue) ?? []);
  }

  /** Applies a splice, and turns it into its own inverse. */
  private swap(splice: Splice): Change {
    const [id, at, count, added] = splice;
    const container = this.containers[id];
    const removed = container.items.splice(at, count, ...added.slice(0, MAX_SPREAD));
    for (let from = MAX_SPREAD; from < added.length; from += MAX_SPREAD)
      container.items.splice(at + from, 0, ...added.slice(from, from + MAX_SPREAD));
    splice[2] = added.length;
    splice[3] = removed;
    return { id, container, at, removed, added };
  }
}

/** The entries of any container but a list. */
export function entriesOf({ items }: Container): [TraceValue, TraceValue][] {
  return items.filter((slot): slot is [TraceValue, TraceValue] => slot !== null);
}

/** The first members of a list or a set, or keys of a table, that the run gives it. */
export function pastMembersOf({ history }: Container): TraceValue[] {
  return history.flat().map((item) => (Array.isArray(item) ? item[0] : item));
}

/** As it is now or, before the run has made it, as it will first be. */
export function asMade(container: Container): Container {
  const { kind, items, shrinks, history } = container;
  if (items.length > 0 || shrinks) return container;
  return { ...container, items: kind === 'list' ? (history[0] ?? []) : history.flat() };
}

/** A list's or a set's members, or the values of any other container. */
export function membersOf(container: Container): TraceValue[] {
  if (container.kind === 'list') return container.items as TraceValue[];
  return entriesOf(container).map((entry) => entry[container.kind === 'set' ? 0 : 1]);
}
