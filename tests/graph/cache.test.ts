import { expect, test } from 'vitest';
import { cached, LruCache } from '../../src/graph/cache';
import { finish } from '../../src/graph/job';

test('a job is run until it has once ended, and its result is then given at once, even if it is null', () => {
  const cache = new Map();
  let runs = 0;
  function* slow() {
    runs++;
    yield 0.5;
    return null;
  }
  expect(cached(cache, 'a', slow).next()).toEqual({ done: false, value: 0.5 });
  expect(finish(cached(cache, 'a', slow))).toBeNull();
  expect(cached(cache, 'a', slow).next()).toEqual({ done: true, value: null });
  expect(runs).toBe(2);
});

test('a map of the newest forgets the oldest', () => {
  expect([...new LruCache(2).set('a', 1).set('b', 2).set('a', 3).set('c', 4)]).toEqual([
    ['a', 3],
    ['c', 4],
  ]);
});
