// When a run searches: from the life of its queues and stacks, and from its recursions.
import { greatest, max } from 'd3-array';
import { SLICE_SIZE, type Job } from '../../../../graph/job';
import { NAMES } from '../../names';
import { CALLS, FIRST_FREE_ID, type TraceValue } from '../../protocol';
import { membersOf, type Container, type Trace } from '../../trace';

export interface CallSpan {
  container: Container;
  caller?: CallSpan;
  /** Its first and last steps. */
  begin: number;
  end: number;
  /** The steps at which it is the innermost call. */
  ownSteps: number;
  /** The last step at which each of its variables is given a value. */
  assigned: Map<string, number>;
}

/** The steps at which things happen to a container. */
interface Life {
  born: number;
  /** When it last got longer, and when it last changed. */
  grown: number;
  changed: number;
  /** At how many steps it got longer. */
  growths: number;
  firstTake?: { position: number; call: CallSpan };
  /** The call that last changed it. */
  changer: CallSpan;
}

export interface Search {
  /** The call that it runs in. Of a recursion, the outermost. */
  home: CallSpan;
  begin: number;
  end: number;
  /** A step at which its grid or graph is there to be found. */
  moment: number;
  /** `loop` is any other long piece of work, for a run that shows no better sign of a search. */
  sign: 'queue' | 'layer' | 'recursion' | 'call' | 'loop';
  queue?: Container;
}

/** Recursions that serve a search, and are none themselves. */
const HELPER =
  /^_?((print|show|build|make|trace|(re)?construct|get)_?(path|route)|find(_?(set|root|parent))?|(get_?)?root)$|heap|sift|bubble|sink_?down/i;

/** What one replay of a trace shows. */
export class Survey {
  private readonly lives = new Map<Container, Life>();
  private readonly calls: CallSpan[] = [];
  private readonly recursions = new Set<CallSpan>();
  /** Of tables, in order. */
  private readonly firstTakes: number[] = [];
  private readonly namedAsQueues = new Set<Container>();

  constructor(private readonly trace: Trace) {}

  *read(): Job<Survey> {
    const { trace, calls } = this;
    const open: CallSpan[] = [];
    const outermost = new Map<string, CallSpan>();
    let count = 0;
    let last = 0;
    for (const { id, container, removed, added, position } of trace.replay()) {
      if (++count % SLICE_SIZE === 0) yield position / trace.length;
      const top = open.at(-1);
      if (top) top.ownSteps += position - last;
      last = position;
      if (id === CALLS) {
        for (const call of open.splice(open.length - removed.length)) {
          call.end = position - 1;
          if (outermost.get(call.container.type) === call) outermost.delete(call.container.type);
        }
        for (const entered of added.flatMap((each) => trace.containerOf(each as TraceValue) ?? [])) {
          const call = {
            container: entered,
            caller: open.at(-1),
            begin: position,
            end: trace.length,
            ownSteps: 0,
            assigned: new Map(),
          };
          const outer = outermost.get(entered.type);
          if (outer && entered.type && !HELPER.test(entered.type)) this.recursions.add(outer);
          if (!outer) calls.push(call);
          if (!outer) outermost.set(entered.type, call);
          open.push(call);
        }
      } else if (id >= FIRST_FREE_ID && top) {
        const growth =
          container.kind === 'list' ? added.length - removed.length : added[0] ? Number(!removed[0]) : -1;
        if (container.kind !== 'call') this.noteChange(container, growth, position, top);
        const [slot] = added;
        if (!Array.isArray(slot) || container.kind === 'dict' || container.kind === 'set') continue;
        if (container === top.container) top.assigned.set(String(slot[0]), position);
        const named = trace.containerOf(slot[1]);
        if (named && NAMES.waiting.test(String(slot[0]))) this.namedAsQueues.add(named);
      }
    }
    return this;
  }

  /** The last step at which a value, or a container in it, got longer or changed. */
  lastStep(value: TraceValue, event: 'grown' | 'changed'): number {
    const container = this.trace.containerOf(value);
    if (!container) return 0;
    const parts = [container, ...membersOf(container).flatMap((part) => this.trace.containerOf(part) ?? [])];
    return max(parts, (part) => this.lives.get(part)?.[event]) ?? 0;
  }

  bornAt(value: TraceValue): number | undefined {
    const container = this.trace.containerOf(value);
    return container && this.lives.get(container)?.born;
  }

  /** In order. None lies within another. */
  searches(): Search[] {
    const found: Search[] = [
      ...[...this.lives].flatMap(([container, life]) => this.searchWith(container, life) ?? []),
      ...[...this.recursions].map((home) => spanning(home, 'recursion')),
    ];
    // A call of a searching function counts even if it gives up at once.
    const homes = new Set(found.map(({ home }) => home));
    const functions = new Set(found.map(({ home }) => home.container.type));
    for (const call of this.calls)
      if (functions.has(call.container.type) && !homes.has(call)) found.push(spanning(call, 'call'));
    let reached = 0;
    return found
      .sort((one, other) => one.moment - other.moment || other.end - one.end)
      .filter(({ end, moment }) => {
        const isInner = end <= reached || moment < reached;
        if (!isInner) reached = end;
        return !isInner;
      });
  }

  /** The calls of the function that works longest by itself, as the one of Bellman–Ford does. */
  loops(): Search[] {
    const busiest = greatest(this.calls, ({ ownSteps }) => ownSteps)?.container.type;
    return this.calls.filter(({ container }) => container.type === busiest).map((home) => this.loopIn(home));
  }

  wholeRun(): Search[] {
    return this.calls.slice(0, 1).map((home) => this.loopIn(home));
  }

  /** A graph may be emptied as its vertices are visited, so it is looked for before any table loses a key. */
  private loopIn(home: CallSpan): Search {
    const take = this.firstTakes.find((position) => position > home.begin && position <= home.end);
    return { ...spanning(home, 'loop'), moment: take ? take - 1 : home.end };
  }

  private noteChange(container: Container, growth: number, position: number, call: CallSpan): void {
    const life = this.lives.get(container) ?? {
      born: position,
      grown: 0,
      changed: 0,
      growths: 0,
      changer: call,
    };
    this.lives.set(container, life);
    if (growth > 0 && life.grown < position) life.growths++;
    if (growth > 0) life.grown = position;
    if (growth < 0 && !life.firstTake && container.kind === 'dict') this.firstTakes.push(position);
    if (growth < 0) life.firstTake ??= { position, call };
    life.changed = position;
    life.changer = call;
  }

  /** A list that only shrinks is input that is being read, unless its name says otherwise. */
  private searchWith(
    queue: Container,
    { born, grown, changed, growths, firstTake, changer }: Life,
  ): Search | undefined {
    const isNamed = this.namedAsQueues.has(queue) && queue.kind !== 'object' && queue.type !== 'Object';
    const isRefilled = firstTake !== undefined && growths > 1 && grown >= firstTake.position;
    // `level` may be a list of a search's cells, but it may also be a game's map.
    const isLayer = growths > 1 && typeof queue.history[0]?.[0] !== 'string' && !queue.isOverwritten;
    if (!isRefilled && !(isNamed && (firstTake ?? isLayer))) return undefined;
    let home = firstTake?.call ?? changer;
    while (
      home.caller &&
      (home.end < changed || (home.begin > born && home.ownSteps < 8 && !this.recursions.has(home)))
    )
      home = home.caller;
    const moment = firstTake?.position ?? changed;
    return {
      home,
      begin: Math.max(born, home.begin),
      end: changed,
      moment,
      sign: firstTake ? 'queue' : 'layer',
      queue,
    };
  }
}

function spanning(home: CallSpan, sign: Search['sign']): Search {
  return { home, begin: home.begin, end: home.end, moment: home.begin, sign };
}
