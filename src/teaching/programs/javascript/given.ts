// The maze or the grid that a JavaScript program is given.
import { ASKED, LINKED, MOST_ASKINGS, type Call } from '../protocol';
import { printed } from './printing';

export interface Given {
  object: object;
  linked: string[];
  asked: Set<string>;
  askings: string[];
  hasAimed(): boolean;
}

export function givenFor({ cells, start, goal }: Call, tell: (id: number, cells: string[]) => void): Given {
  const lines = new Map(cells.split('\n').map((line) => [line.slice(0, line.indexOf('\t')), line]));
  const [linked, asked] = [[] as string[], new Set<string>()];
  const askings: string[] = [];
  let hasAimed = false;

  function fieldsOf(cell: string): string[] {
    const line = lines.get(cell);
    if (line !== undefined) return line.split('\t');
    throw new TypeError(
      `${printed([cell], true)} is not a cell. A cell is a name, such as "${lines.keys().next().value}".`,
    );
  }

  function costOf(cell: string, other: string): number {
    const fields = fieldsOf(cell);
    const at = fields.indexOf(fieldsOf(other)[0], 4);
    if (at < 0)
      throw new RangeError(
        start === undefined ? `${cell} and ${other} do not touch.` : `No passage joins ${cell} and ${other}.`,
      );
    return Number(fields[at + 1]);
  }

  function neighbours(cell: string): string[] {
    const found = fieldsOf(cell).filter((_, index) => index >= 4 && index % 2 === 0);
    asked.add(cell);
    if (askings.length < MOST_ASKINGS) askings.push(cell);
    tell(ASKED, [cell]);
    return found;
  }

  function link(cell: string, other: string): void {
    costOf(cell, other);
    linked.push(cell, other);
    tell(LINKED, [cell, other]);
  }

  function position(cell: string): number[] {
    hasAimed = true;
    return fieldsOf(cell).slice(1, 3).map(Number);
  }

  function estimate(cell: string): number {
    hasAimed = true;
    return Number(fieldsOf(cell)[3]);
  }

  const shared = { cells: [...lines.keys()], neighbours, neighbors: neighbours, position };
  const own = start === undefined ? { link } : { start, goal, cost: costOf, estimate };
  return { object: { ...shared, ...own }, linked, asked, askings, hasAimed: () => hasAimed };
}
