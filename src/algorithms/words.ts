const numberFormat = new Intl.NumberFormat('en');

/** 12345 as "12,345". */
export function numeral(value: number): string {
  return numberFormat.format(value);
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}
