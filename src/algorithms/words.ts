const numberFormat = new Intl.NumberFormat('en');
const plurals = new Intl.PluralRules('en');
// British lists have no comma before their last word.
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** 12345 as "12,345". */
export function numeral(value: number): string {
  return numberFormat.format(value);
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${plurals.select(count) === 'one' ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(
  items: readonly string[],
  joiner: keyof typeof LISTS = 'and',
): string {
  return LISTS[joiner].format(items);
}
