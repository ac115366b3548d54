const MAX_DEPTH = 3;

function formatValue(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return '<function>';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth === MAX_DEPTH) return '…';
  const part = (item: unknown): string => formatValue(item, depth + 1);
  if (Array.isArray(value)) return `[${value.map(part).join(', ')}]`;
  if (value instanceof Set) return `Set {${[...value].map(part).join(', ')}}`;
  if (value instanceof Map)
    return `Map {${[...value].map(([key, item]) => `${part(key)} => ${part(item)}`).join(', ')}}`;
  return `{${Object.entries(value)
    .map(([key, item]) => `${key}: ${part(item)}`)
    .join(', ')}}`;
}

/** Formats values much as `console.log` does. */
export function formatValues(values: unknown[], quotesText = false): string {
  return values
    .map((value) => (typeof value === 'string' && !quotesText ? value : formatValue(value, 0)))
    .join(' ');
}
