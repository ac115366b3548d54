import type { Job } from './job';

/** A map that keeps only its newest entries. */
export class LruCache<Key, Value> extends Map<Key, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size === this.most) this.delete([...this.keys()][0]);
    return super.set(key, value);
  }
}

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The cached value, or else the job's result, which is then cached. */
export function* cached<Key, Value>(cache: Cache<Key, Value>, key: Key, begin: () => Job<Value>): Job<Value> {
  let value = cache.get(key);
  if (value === undefined) {
    value = yield* begin();
    cache.set(key, value);
  }
  return value;
}
