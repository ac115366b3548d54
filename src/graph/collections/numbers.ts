/** Four bytes each while every number is small and whole, as in most mazes, and eight from then on. */
export type Numbers = Int32Array | Float64Array;

/** Stores a number exactly. It gives back the array, or a wider copy where the number would not fit. */
export function withNumber(numbers: Numbers, index: number, value: number): Numbers {
  const fits = (value | 0) === value || numbers instanceof Float64Array;
  const result = fits ? numbers : Float64Array.from(numbers);
  result[index] = value;
  return result;
}
