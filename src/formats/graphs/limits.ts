// How large the text of a graph may be. Each limit has room for the largest graph, with every edge listed both ways.
import { numeral } from '../../algorithms/words';
import { MOST_VERTICES } from '../../graph/named-graph';
import { InputError } from '../input-error';

const LONGEST_GRAPH = 3_000_000;
const MOST_LINES = 110_000;
const MOST_COMMAS = 200_000;
const BEGINNING = 20_000;

function exceededLimit(text: string): string | undefined {
  const hasMore = (sign: string, most: number): boolean => text.split(sign, most + 2).length > most + 1;
  if (text.length > LONGEST_GRAPH) return `${LONGEST_GRAPH / 1e6} million characters`;
  if (hasMore('\n', MOST_LINES)) return `${numeral(MOST_LINES)} lines`;
  if (hasMore(',', MOST_COMMAS)) return `${numeral(MOST_COMMAS)} commas`;
}

/** The error for a text that is too large to be read as a graph. */
export function sizeRefusal(text: string): InputError | undefined {
  const limit = exceededLimit(text);
  if (limit)
    return new InputError(
      `A graph can have at most ${MOST_VERTICES} vertices, and its text at most ${limit}.`,
    );
}

/** Enough of a huge text to detect its form, cut after a whole line or a whole list item. */
export function beginningOf(text: string): string {
  const part = text.slice(0, BEGINNING);
  const listOfLists = /^[^[(]*\[\s*[[(][^]*[\])](?=\s*,)/.exec(part);
  return listOfLists ? `${listOfLists[0]}]` : part.slice(0, part.lastIndexOf('\n') + 1) || part;
}
