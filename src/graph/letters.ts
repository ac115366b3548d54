/** a, b, ... z, aa, ab, ... */
export function columnName(index: number): string {
  const letter = String.fromCharCode(97 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** A, B, C, ... */
export const letterName = (index: number): string => columnName(index).toUpperCase();
