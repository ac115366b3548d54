import { CLEAR_LEAD, layoutScore } from './evidence';
import { wayToSay, type ChosenLegend } from './guess-legend';
import { MOST_PLAIN_GOALS, swapped } from './legend';
import type { Counts, TileSheet } from './sheet';

function borderOf({ rows }: TileSheet): string[] {
  const sides = rows.slice(1, -1).flatMap(({ tiles }) => [...tiles.slice(0, 1), ...tiles.slice(-1)]);
  return [...rows[0].tiles, ...sides, ...rows[rows.length - 1].tiles];
}

/** It has no marks, little outer wall or little floor, and 1 in the two corners that such a maze goes between. */
function couldBeRatMaze(border: readonly string[], counts: Counts): boolean {
  const gaps = border.filter((tile) => tile === '0').length;
  const isNearlySolid = 4 * (counts.get('0') ?? 0) < (counts.get('1') ?? 0) && border.length > 12;
  return (
    counts.size === 2 &&
    border[0] === '1' &&
    border.at(-1) === '1' &&
    (isNearlySolid || gaps >= Math.max(2, border.length / 6))
  );
}

/** Programs use 0 and 1 both ways round, so here alone the evidence can overrule a family. */
export function weighNumbers(sheet: TileSheet, counts: Counts, usual: ChosenLegend): ChosenLegend {
  const twos = counts.get('2') ?? 0;
  if (twos > MOST_PLAIN_GOALS)
    usual.warnings.push(
      `Each of the ${twos} tiles of “2” was read as a goal. If they are not, ${wayToSay(['1'])}.`,
    );
  const border = borderOf(sheet);
  if (!counts.has('0') || !counts.has('1')) return usual;
  const other = swapped(usual.legend);
  const lead = border.includes('0') ? layoutScore(sheet, other) - layoutScore(sheet, usual.legend) : 0;
  if (lead >= CLEAR_LEAD) {
    const warning = `A wall is usually 1, but this looks like a maze only with 0 for wall, and was read so. If that is wrong, ${wayToSay(['1'])}.`;
    return { ...usual, legend: other, warnings: [warning, ...usual.warnings] };
  }
  if (lead > 0 || couldBeRatMaze(border, counts))
    usual.warnings.push(
      `This was read with 1 for wall, but ${lead > 0 ? 'it looks more like a maze' : 'it may be one'} with 0 for wall. If 1 is floor, ${wayToSay(['0'])}.`,
    );
  return usual;
}
