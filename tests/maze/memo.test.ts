import { expect, test } from 'vitest';
import { finish } from '../../src/graph/job';
import { Memo, Newest, patiently } from '../../src/graph/memo';

function* slowly(result) {
  yield 0.5;
  yield 0.9;
  if (result instanceof Error) throw result;
  return result;
}

test('patient code rests wherever a job that it needs does, and each job is done once', () => {
  const [memo, begun] = [new Memo(), []];
  const ask = (key) => memo.get(key, () => (begun.push(key), slowly(key)));
  const job = patiently(() => ask(1) + ask(2) + ask(1));
  const turns = Array.from({ length: 5 }, () => job.next());
  expect(turns.map(({ value }) => value)).toEqual([undefined, 0.9, undefined, 0.9, 4]);
  expect(begun).toEqual([1, 2]);
});

test('other code gets its answer at once, even while patient code waits', () => {
  const memo = new Memo();
  const job = patiently(() => memo.get('a', () => slowly(1)));
  job.next();
  expect([memo.get('b', () => slowly(2)), finish(job)]).toEqual([2, 1]);
});

test('a job’s error is thrown where its result was asked for', () => {
  const memo = new Memo();
  const askFor = () => {
    try {
      return memo.get('a', () => slowly(new RangeError('no')));
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      throw error;
    }
  };
  expect(finish(patiently(askFor))).toBe('no');
});

test('a store of the newest forgets the oldest', () => {
  expect([...new Newest(2).set('a', 1).set('b', 2).set('a', 3).set('c', 4)]).toEqual([
    ['a', 3],
    ['c', 4],
  ]);
});
