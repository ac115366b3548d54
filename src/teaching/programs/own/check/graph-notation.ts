// How a program names the vertices of a graph.
import { range } from 'd3-array';
import { NO_CELL, type Cell } from '../../../../graph/graph';
import type { Data } from '../../protocol';
import { isList, isTable, keyOf, partsOf, patternFor } from '../data';
import type { Notation } from './form';

/** The example's names, and more like them. */
export function namesFor(names: Data[], size: number): Data[] {
  if (size <= names.length) return names.slice(0, size);
  const keys = names.map(keyOf);
  const last = names[names.length - 1];
  const numbers = range(1, size + 1).map((step) => Number(keyOf(last)) + step);
  const letters = [...(/^[a-z]/.test(keys[0]) ? 'abcdefghijklmnopqrstuvwxyz' : 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')];
  const cells = isList(last) ? range(size).map((step) => ({ ...last, items: [100, step] })) : undefined;
  const more =
    cells ??
    (/^\d+$/.test(keyOf(last))
      ? numbers.map((number) => (typeof last === 'string' ? String(number) : number))
      : letters);
  return [...names, ...more.filter((name) => !keys.includes(keyOf(name)))].slice(0, size);
}

/** A dict by name, or a list by number, which may have a spare place at each end. */
export function tableIn(data: Data, names: Data[]): Map<Cell, Data> | undefined {
  const cells = new Map(names.map((name, cell) => [keyOf(name), cell]));
  if (isTable(data)) {
    const entries = data.entries.map(([key, value]) => [cells.get(keyOf(key)), value] as const);
    return entries.every(([cell]) => cell !== undefined) ? new Map(entries as [Cell, Data][]) : undefined;
  }
  if (!isList(data) || data.items.length < names.length) return undefined;
  const isByNumber = data.items.length > names.length && names.every((name) => /^\d+$/.test(keyOf(name)));
  if (data.items.length > names.length && !isByNumber) return undefined;
  return new Map(names.map((name, cell) => [cell, data.items[isByNumber ? Number(name) : cell] ?? null]));
}

export function graphNotation(names: Data[]): Notation {
  const keys = names.map(keyOf);
  const isWhole = keys.every((key) => /^\d+$/.test(key));
  function cellIn(data: Data): Cell | undefined {
    if (keys.includes(keyOf(data))) return keys.indexOf(keyOf(data));
    if (isWhole && Number.isInteger(data)) return NO_CELL;
    // A node, or a pair of a vertex and its cost.
    const name = isTable(data)
      ? data.entries.find(([key]) => /name|state|node|id|vert|city/.test(keyOf(key)))?.[1]
      : isWhole
        ? undefined
        : partsOf(data).find((part) => typeof part === 'string');
    return name === undefined ||
      partsOf(data).filter((part) => keys.includes(keyOf(part))).length > (isWhole ? 9 : 1)
      ? undefined
      : cellIn(name);
  }
  const escaped = [...keys].sort((one, other) => other.length - one.length).map(patternFor);
  const word = new RegExp(`(?:${escaped.join('|')})(?!\\w)|\\w+|\\n`, 'g');
  return {
    separator: ' → ',
    nameOf: (cell) => keys[cell],
    cellIn,
    tableIn: (data) => tableIn(data, names),
    runsIn(text) {
      const runs: Data[][] = [[]];
      for (const each of text.match(word) ?? []) {
        if (keys.includes(each)) runs[runs.length - 1].push(each);
        else runs.push([]);
      }
      return runs;
    },
  };
}
