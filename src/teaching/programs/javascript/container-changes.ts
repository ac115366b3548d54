// Tells the heap when a built-in method changes a container.
import type { Heap } from './heap';

/** Undefined in an untraced run. */
let watchedHeap: Heap | undefined;

/** Patches built-in methods that change a container, so that they notify the heap however they are called. */
function watch<Target>(
  owner: object,
  names: string,
  onChange: (heap: Heap, target: Target, args: unknown[]) => void,
): void {
  for (const name of names.split(' ')) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: Target, ...args: unknown[]) {
      const result = Reflect.apply(original, this, args);
      if (watchedHeap && !watchedHeap.isBusy) onChange(watchedHeap, this, args);
      return result;
    });
  }
}

let isWatching = false;

export function reportChangesTo(traced?: Heap): void {
  watchedHeap = traced;
  if (isWatching || !traced) return;
  isWatching = true;
  const whole = (heap: Heap, container: unknown): void => heap.markDirty(container);
  const byKey = (heap: Heap, container: unknown, args: unknown[]): void => heap.markDirty(container, args[0]);
  watch(Array.prototype, 'push', (heap, list: unknown[], args) =>
    heap.markTailDirty(list, list.length - args.length),
  );
  watch(Array.prototype, 'pop', (heap, list: unknown[]) => heap.markTailDirty(list, list.length));
  watch(Array.prototype, 'shift unshift splice sort reverse fill copyWithin', whole);
  watch(Object.getPrototypeOf(Int8Array.prototype), 'set sort reverse fill copyWithin', whole);
  watch(Map.prototype, 'set delete', byKey);
  watch(Set.prototype, 'add delete', byKey);
  for (const { prototype } of [Map, Set]) watch(prototype, 'clear', whole);
  watch(Object, 'assign defineProperty', (heap, _, args) => heap.markDirty(args[0]));
}
