// Makes values of `Data`, and puts them into a program's variables.
import { isCollection, isTable } from '../own/data';
import type { Collection, Data, Patch, Table } from '../protocol';
import { CUT, entriesOf, forEachPart, wholeScalarOf } from './copy';
import { Refusal } from './failure';
import { kindOf, typeOf } from './heap';

/** A variable, or a place in a container. `this` cannot be set. */
export interface Accessor {
  get(): unknown;
  set?(value: unknown): void;
}

const TYPED_ARRAY = Object.getPrototypeOf(Int8Array.prototype);
const KNOWN_TYPES = [
  Map,
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];
const KNOWN_SCALARS = [Infinity, -Infinity, NaN, undefined];

const inherits = (prototype: object, from: object): boolean =>
  prototype === from || Object.prototype.isPrototypeOf.call(from, prototype);

function setField(owner: object, key: unknown, value: unknown): void {
  const enumerable = kindOf(owner) === 'dict' || !String(key).startsWith('#');
  Object.defineProperty(owner, String(key), { value, enumerable, writable: true, configurable: true });
}

/** Returns false if `old` cannot take these contents. */
function refill(old: unknown, fresh: unknown, takesInstances: boolean): boolean {
  if (Object(old) !== old || Object(fresh) !== fresh || Object.isFrozen(old)) return false;
  const [target, source] = [old as object, fresh as object];
  if (Array.isArray(target) && Array.isArray(source)) {
    target.length = source.length;
    source.forEach((item, index) => (target[index] = item));
  } else if (target instanceof Set && source instanceof Set) {
    target.clear();
    for (const item of source) target.add(item);
  } else if (target instanceof Map && source instanceof Map) {
    target.clear();
    for (const [key, item] of source) target.set(key, item);
  } else if (typeOf(target) === typeOf(source) && (typeOf(target) === 'Object' || takesInstances)) {
    for (const [key] of entriesOf(target)) Reflect.deleteProperty(target, key as string);
    for (const [key, item] of entriesOf(source)) setField(target, key, item);
  } else return false;
  return true;
}

function placeIn(holder: unknown, key: string | number): Accessor {
  if (Object(holder) !== holder) throw new Refusal(`There is nothing to hold ${key}.`);
  if (holder instanceof Map) {
    const own = holder.has(key)
      ? key
      : ([...holder.keys()].find((each) => String(each) === String(key)) ?? key);
    return { get: () => holder.get(own), set: (value) => holder.set(own, value) };
  }
  const fields = holder as Record<string, unknown>;
  return { get: () => fields[key], set: (value) => (fields[key] = value) };
}

export class Patcher {
  private readonly prototypes = new Map<string, object>(
    KNOWN_TYPES.map(({ name, prototype }) => [name, prototype]),
  );
  private readonly scalars = new Map<string, unknown>(KNOWN_SCALARS.map((value) => [String(value), value]));

  /** Classes, and values that `Data` only names, are taken from `examples`. */
  constructor(examples: unknown[], isHidden: (value: unknown) => boolean) {
    forEachPart(examples, isHidden, (part) => {
      if (typeof part === 'object' && part !== null && !isHidden(part)) {
        this.prototypes.set(typeOf(part), Object.getPrototypeOf(part) ?? Object.prototype);
        return;
      }
      const scalar = wholeScalarOf(part);
      if (typeof scalar === 'object' && scalar !== null) this.scalars.set(scalar.text, part);
    });
  }

  apply(variable: Accessor, { path, value }: Patch): void {
    const place = path.slice(1).reduce((outer: Accessor, key) => placeIn(outer.get(), key), variable);
    const fresh = this.build(value);
    if (refill(place.get(), fresh, !place.set)) return;
    if (!place.set) throw new Refusal(`${path[0]} cannot be given another value.`);
    place.set(fresh);
  }

  private build(data: Data): unknown {
    if (isCollection(data)) return this.buildCollection(data);
    if (isTable(data)) return this.buildTable(data);
    if (typeof data !== 'object' || data === null) return data;
    if (this.scalars.has(data.text)) return this.scalars.get(data.text);
    if (data.text === CUT) return null;
    return data.number ?? (/^-?\d+$/.test(data.text) ? BigInt(data.text) : data.text);
  }

  private buildCollection({ kind, type, items }: Collection): object {
    const values = items.map((item) => this.build(item));
    const prototype = this.prototypes.get(type);
    if (prototype && inherits(prototype, TYPED_ARRAY))
      return Reflect.construct(prototype.constructor, [values]);
    const built = kind === 'set' ? new Set(values) : values;
    return prototype && inherits(prototype, Object.getPrototypeOf(built))
      ? Object.setPrototypeOf(built, prototype)
      : built;
  }

  private buildTable({ type, entries }: Table): object {
    const pairs = entries.map(([key, item]) => [this.build(key), this.build(item)] as const);
    const prototype = this.prototypes.get(type) ?? Object.prototype;
    if (inherits(prototype, Map.prototype)) return Object.setPrototypeOf(new Map(pairs), prototype);
    const built = Object.create(prototype);
    for (const [key, item] of pairs) setField(built, key, item);
    return built;
  }
}
