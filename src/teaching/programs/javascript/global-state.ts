// Keeps what one run does to the global object and the built-in classes from reaching the next.
const CLASSES = [Object, Array, String, Number, Function, Map, Set, Promise, Error];
const SHARED: object[] = [globalThis, Math, JSON, ...CLASSES, ...CLASSES.map(({ prototype }) => prototype)];

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const defineOrThrow = Object.defineProperty;

/** A method that a program adds to `Array.prototype` in this way could otherwise never be removed. */
function defineRemovable(owner: object, key: PropertyKey, descriptor: PropertyDescriptor): object {
  const isNew = SHARED.includes(owner) && !Object.hasOwn(owner, key);
  return defineOrThrow(owner, key, isNew ? { ...descriptor, configurable: true } : descriptor);
}

function snapshot(owner: object): () => void {
  const saved = new Map(ownKeys(owner).map((key) => [key, getOwnPropertyDescriptor(owner, key)]));
  return () => {
    for (const key of ownKeys(owner)) if (!saved.has(key)) deleteProperty(owner, key);
    saved.forEach((descriptor, key) => {
      const now = getOwnPropertyDescriptor(owner, key);
      if (descriptor && !(now && Object.is(now.value, descriptor.value) && now.get === descriptor.get))
        defineProperty(owner, key, descriptor);
    });
  };
}

/** Adds globals for one run. Returns a function that puts everything back as it was. */
export function borrowGlobals(globals: Record<string, unknown>): () => void {
  const restorers = SHARED.map(snapshot);
  for (const [name, value] of Object.entries(globals))
    defineProperty(globalThis, name, { value, writable: true, configurable: true });
  return () => {
    for (const restore of restorers) restore();
  };
}

Object.assign(Object, { defineProperty: defineRemovable });
