export type CsvValue = string | number;

/** A spreadsheet runs text that begins like this as a formula. */
const FORMULA = /^(\s*[=+\-@]|[\t\r\n])/;
/** Some spreadsheets also part fields at semicolons and tabs. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

function field(value: CsvValue): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As RFC 4180 has it. Pass numbers as numbers: the text "-1" is guarded as a formula would be. */
export function writeCsv(rows: readonly (readonly CsvValue[])[]): string {
  return rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
}
