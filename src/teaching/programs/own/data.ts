// Looking into a deep copy of a program's value.
import type { Collection, Data, Scalar, Table } from '../protocol';

export const isCollection = (data: Data): data is Collection =>
  typeof data === 'object' && data !== null && 'items' in data;
export const isTable = (data: Data): data is Table =>
  typeof data === 'object' && data !== null && 'entries' in data;
export const isScalar = (data: Data): data is Scalar => !isCollection(data) && !isTable(data);
export const isList = (data: Data): data is Collection => isCollection(data) && data.kind === 'list';

export const listOf = (items: Data[], type = 'list'): Collection => ({ kind: 'list', type, items });

/** Infinity is a number here. */
export function numberOf(data: Data): number | undefined {
  if (typeof data === 'number') return data;
  if (typeof data !== 'object' || data === null || !('text' in data)) return undefined;
  if (/^inf(inity)?$/i.test(data.text)) return Infinity;
  return data.number ?? (/^\d+$/.test(data.text) ? Number(data.text) : undefined);
}

/** A collection's items, or a table's values. */
export function partsOf(data: Data): Data[] {
  return isCollection(data) ? data.items : isTable(data) ? data.entries.map(([, value]) => value) : [];
}

/** The same container with other parts. */
export function withParts(data: Collection | Table, parts: Data[]): Data {
  return isCollection(data)
    ? { ...data, items: parts }
    : { ...data, entries: data.entries.map(([key], index) => [key, parts[index]]) };
}

/** A program's text as a part of a regular expression. */
export const patternFor = (text: string): string => text.replace(/[^\w ]/g, '\\$&');

/** A text by which values are compared and named. JavaScript turns keys into text, so 3 and "3" are the same. */
export function keyOf(data: Data): string {
  if (!isScalar(data)) return `(${partsOf(data).map(keyOf).join(', ')})`;
  return typeof data === 'object' && data !== null ? String(data.number ?? data.text) : String(data);
}
