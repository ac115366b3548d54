const DEEPEST = 3;

function inWriting(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return '<function>';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST) return '…';
  const part = (item: unknown): string => inWriting(item, depth + 1);
  if (Array.isArray(value)) return `[${value.map(part).join(', ')}]`;
  if (value instanceof Set) return `Set {${[...value].map(part).join(', ')}}`;
  if (value instanceof Map)
    return `Map {${[...value].map(([key, item]) => `${part(key)} => ${part(item)}`).join(', ')}}`;
  return `{${Object.entries(value)
    .map(([key, item]) => `${key}: ${part(item)}`)
    .join(', ')}}`;
}

/** Much as `console.log` writes its arguments. */
export function printed(values: unknown[], quotesText = false): string {
  return values
    .map((value) => (typeof value === 'string' && !quotesText ? value : inWriting(value, 0)))
    .join(' ');
}
