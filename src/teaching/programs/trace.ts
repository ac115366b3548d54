import {
  CALLS,
  FIRST_FREE_ID,
  type ContainerKind,
  type Held,
  type Slot,
  type Splice,
  type TraceEvent,
} from './protocol';

export interface Container {
  kind: ContainerKind;
  /** The name of its class, or of a call's function. */
  type: string;
  items: (Held | Slot)[];
  /** Whether anything is ever taken out of it, as from a queue. */
  shrinks: boolean;
}

/** Told of a change as it is made. */
export type Watcher = (
  container: Container,
  at: number,
  removed: (Held | Slot)[],
  added: (Held | Slot)[],
) => void;

/** More arguments than this could overflow the stack. */
const MOST_SPREAD = 10_000;

/** A program's run, which can be set to any step. A change that is made keeps what it replaced, and so undoes itself. */
export class Trace {
  /** By step, from the first: its line. */
  readonly lines: number[] = [];
  readonly containers: Container[] = Array.from({ length: FIRST_FREE_ID }, () => ({
    kind: 'list',
    type: '',
    items: [],
    shrinks: false,
  }));
  private readonly splices: Splice[] = [];
  /** By position: how many splices have been made. */
  private readonly counts = [0];
  private made = 0;

  /** `onGrowth` is told the length as steps arrive. */
  constructor(private readonly onGrowth?: (length: number) => void) {}

  get length(): number {
    return this.lines.length;
  }

  add(events: readonly TraceEvent[]): void {
    for (const event of events) {
      if (typeof event === 'number') {
        this.lines.push(event);
        this.counts.push(this.splices.length);
      } else if (event.length === 3)
        this.containers[event[0]] = { kind: event[1], type: event[2], items: [], shrinks: false };
      else {
        const [id, , removed, added] = event;
        const container = this.containers[id];
        container.shrinks ||= container.kind === 'list' ? removed > added.length : added[0] === null;
        this.splices.push(event);
      }
    }
    this.onGrowth?.(this.length);
  }

  /** Drops the steps after an error. */
  end(steps = this.length): void {
    if (steps > 0) this.lines.length = Math.min(steps, this.length);
  }

  seek(position: number, watch?: Watcher): void {
    const wanted = this.counts[position];
    while (this.made < wanted) this.swap(this.splices[this.made++], watch);
    while (this.made > wanted) this.swap(this.splices[--this.made]);
  }

  containerOf(value: Held): Container | undefined {
    return typeof value === 'object' && value !== null && 'id' in value
      ? this.containers[value.id]
      : undefined;
  }

  /** One of the four lists that every trace has, but for the calls. */
  texts(id: number): string[] {
    return this.containers[id].items as string[];
  }

  /** The globals, and then each open call from the outermost. */
  get calls(): Container[] {
    return this.containers[CALLS].items.flatMap((call) => this.containerOf(call as Held) ?? []);
  }

  private swap(splice: Splice, watch?: Watcher): void {
    const [id, at, count, added] = splice;
    const container = this.containers[id];
    const removed = container.items.splice(at, count, ...added.slice(0, MOST_SPREAD));
    for (let from = MOST_SPREAD; from < added.length; from += MOST_SPREAD)
      container.items.splice(at + from, 0, ...added.slice(from, from + MOST_SPREAD));
    splice[2] = added.length;
    splice[3] = removed;
    watch?.(container, at, removed, added);
  }
}

/** Of any container but a list. */
export function entriesOf({ items }: Container): [Held, Held][] {
  return items.filter((slot): slot is [Held, Held] => slot !== null);
}

/** A list's or a set's members, or the values of any other container. */
export function membersOf(container: Container): Held[] {
  if (container.kind === 'list') return container.items as Held[];
  return entriesOf(container).map((entry) => entry[container.kind === 'set' ? 0 : 1]);
}
