// Keeps a shadow copy of each container that a program's variables reach, and records what changes in it.
import {
  FIRST_FREE_ID,
  type ContainerKind,
  type TraceValue,
  type Scalar,
  type Slot,
  type TraceEvent,
} from '../protocol';

/** The keys that may have changed, the index from which a list may have, or all of it. */
type DirtyPart = Set<unknown> | number | 'all';

interface Shadow {
  id: number;
  /** For a list. */
  items: unknown[];
  /** For any other container: the slot of each key, and the value there. */
  slots: Map<unknown, { at: number; value: unknown }>;
  length: number;
}

export const ABSENT = Symbol();
const MAX_TEXT_LENGTH = 200;
/** A trace keeps longer texts, since they may be a maze or its rows. */
const MAX_ROW_LENGTH = 5000;
const MAX_MULTILINE_LENGTH = 200_000;
/** A text that grows is written again at each step, so after this many characters long texts are cut short. */
const LONG_TEXT_BUDGET = 20_000_000;

export const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

export function kindOf(value: object): ContainerKind {
  if (isList(value)) return 'list';
  if (value instanceof Set) return 'set';
  const prototype = Object.getPrototypeOf(value);
  return value instanceof Map || prototype === null || prototype === Object.prototype ? 'dict' : 'object';
}

export function typeOf(value: unknown): string {
  return typeof value === 'object' && value !== null
    ? (Object.getPrototypeOf(value)?.constructor?.name ?? 'Object')
    : typeof value;
}

export function keysOf(container: object): Iterable<unknown> {
  if (container instanceof Map || container instanceof Set) return container.keys();
  // A script's private fields are not enumerable.
  return Object.getOwnPropertyNames(container).filter(
    (key) => key.startsWith('#') || Object.prototype.propertyIsEnumerable.call(container, key),
  );
}

/** A getter is not run, since it is the program's own code. */
export function valueAt(container: object, key: unknown): unknown {
  if (container instanceof Map) return container.has(key) ? container.get(key) : ABSENT;
  if (container instanceof Set) return container.has(key) || ABSENT;
  const property = Object.getOwnPropertyDescriptor(container, key as string);
  return property && 'value' in property ? property.value : ABSENT;
}

export function scalarOf(value: unknown): Scalar {
  if (typeof value === 'string')
    return value.length > MAX_TEXT_LENGTH ? `${value.slice(0, MAX_TEXT_LENGTH)}…` : value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : { text: String(value) };
  if (value === null || typeof value === 'boolean') return value;
  return {
    text: typeof value === 'object' || typeof value === 'function' ? `<${typeOf(value)}>` : String(value),
  };
}

export class Heap {
  events: TraceEvent[] = [];
  valuesWritten = 0;
  itemsCompared = 0;
  /** True while the heap's own code runs, so that changes to its own lists and maps are ignored. */
  isBusy = false;
  private readonly shadows = new WeakMap<object, Shadow>();
  private readonly dirty = new Map<object, DirtyPart>();
  private nextId = FIRST_FREE_ID;
  private longTextCharacters = 0;

  constructor(private readonly isOpaque: (value: object) => boolean) {}

  /** Notes that a container is being changed, at one key if that is known. */
  markDirty(container: unknown, ...key: unknown[]): void {
    if (this.isBusy || !this.shadows.has(container as object)) return;
    this.isBusy = true;
    const known = this.dirty.get(container as object) ?? new Set();
    const isKeyed = container instanceof Map || container instanceof Set;
    this.dirty.set(
      container as object,
      typeof known !== 'object' || key.length === 0 ? 'all' : known.add(isKeyed ? key[0] : String(key[0])),
    );
    this.isBusy = false;
  }

  /** Notes that a list has changed only from an index on, so that a push costs no more as the list grows. */
  markTailDirty(list: unknown[], from: number): void {
    if (this.isBusy || !this.shadows.has(list)) return;
    this.isBusy = true;
    const known = this.dirty.get(list) ?? from;
    this.dirty.set(list, typeof known === 'number' ? Math.min(known, from) : 'all');
    this.isBusy = false;
  }

  create(kind: ContainerKind, type: string): Shadow {
    this.events.push([this.nextId, kind, type]);
    return { id: this.nextId++, items: [], slots: new Map(), length: 0 };
  }

  splice(id: number, at: number, removed: number, added: (TraceValue | Slot)[]): void {
    this.valuesWritten += added.length;
    this.events.push([id, at, removed, added]);
  }

  /** A variable keeps its slot while it is out of scope, so that the list of them holds still. */
  putVariables(call: Shadow, variables: Map<string, unknown>): void {
    for (const name of call.slots.keys()) if (!variables.has(name as string)) this.put(call, name, ABSENT);
    for (const [name, value] of variables) this.put(call, name, value);
  }

  /** Writes the changes to every dirty container. Whatever it meets for the first time joins the queue. */
  settle(): void {
    for (const [container, part] of this.dirty) {
      const shadow = this.shadows.get(container) as Shadow;
      if (isList(container)) this.compareList(shadow, container, typeof part === 'number' ? part : 0);
      else this.compareEntries(shadow, container, typeof part === 'object' ? part : undefined);
    }
    this.dirty.clear();
  }

  private encodeText(text: string): Scalar {
    if (text.length <= MAX_TEXT_LENGTH || this.longTextCharacters > LONG_TEXT_BUDGET) return scalarOf(text);
    if (text.length > (text.includes('\n') ? MAX_MULTILINE_LENGTH : MAX_ROW_LENGTH)) return scalarOf(text);
    this.longTextCharacters += text.length;
    return text;
  }

  private encode(value: unknown): TraceValue {
    if (typeof value === 'string') return this.encodeText(value);
    if (typeof value !== 'object' || value === null || this.isOpaque(value)) return scalarOf(value);
    let shadow = this.shadows.get(value);
    if (!shadow) {
      this.shadows.set(value, (shadow = this.create(kindOf(value), typeOf(value))));
      this.dirty.set(value, 'all');
    }
    return { id: shadow.id };
  }

  private put(shadow: Shadow, key: unknown, value: unknown): void {
    const slot = shadow.slots.get(key);
    if (Object.is(slot ? slot.value : ABSENT, value)) return;
    const at = slot?.at ?? shadow.length++;
    shadow.slots.set(key, { at, value });
    this.splice(shadow.id, at, slot ? 1 : 0, [
      value === ABSENT ? null : [this.encode(key), this.encode(value)],
    ]);
  }

  private compareEntries(
    shadow: Shadow,
    container: object,
    keys = new Set([...shadow.slots.keys(), ...keysOf(container)]),
  ): void {
    this.itemsCompared += keys.size;
    for (const key of keys) {
      const value = valueAt(container, key);
      this.put(shadow, key, value);
      if (value === ABSENT) shadow.slots.delete(key);
    }
  }

  /** Records one splice, or several single items where that is smaller, as in a binary heap. */
  private compareList(shadow: Shadow, list: unknown[], unchanged: number): void {
    const offset = Math.min(unchanged, shadow.items.length);
    const old = shadow.items.splice(offset);
    for (let index = offset; index < list.length; index++) shadow.items[index] = list[index];
    const now = shadow.items.slice(offset);
    this.itemsCompared += now.length;
    const shared = Math.min(old.length, now.length);
    const differing = [];
    for (let index = 0; index < shared; index++)
      if (!Object.is(old[index], now[index])) differing.push(index);
    const from = differing[0] ?? shared;
    let tail = 0;
    while (tail < shared - from && Object.is(old[old.length - 1 - tail], now[now.length - 1 - tail])) tail++;

    const write = (at: number, removed: number, added: unknown[]): void => {
      if (removed > 0 || added.length > 0)
        this.splice(
          shadow.id,
          offset + at,
          removed,
          added.map((item) => this.encode(item)),
        );
    };
    if (4 * differing.length >= now.length - from - tail)
      return write(from, old.length - from - tail, now.slice(from, now.length - tail));
    for (const index of differing) write(index, 1, [now[index]]);
    write(shared, old.length - shared, now.slice(shared));
  }
}
