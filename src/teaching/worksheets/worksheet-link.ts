import { either, oneOf, wholeNumber } from '../../formats/fields';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { Parameters, writeQuery } from '../../links/parameters';
import { SEED } from '../../links/setup-parameters';
import { SHEET_KINDS } from './kinds';
import type { SheetKind } from './sheet-kind';

export const VARIANTS = wholeNumber(1, 40);

/** The whole state of the Worksheets screen. */
export interface WorksheetLink {
  task: SheetKind;
  variants: number;
  seed: number;
  hasKeys: boolean;
}

export function readWorksheetLink(query: string): WorksheetLink & { problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const id = parameters.read('task', oneOf([...new Set(SHEET_KINDS.map((kind) => kind.id))]), 'bfs');
  const kinds = SHEET_KINDS.filter((kind) => kind.id === id);
  const shapes = kinds.map(({ shape = 'square' }) => shape);
  return {
    task: kinds[shapes.indexOf(parameters.read('shape', oneOf(shapes), shapes[0]))],
    variants: parameters.read('variants', VARIANTS, 4),
    seed: parameters.read('seed', SEED, 7),
    hasKeys: parameters.read('keys', either('on', 'off'), true),
    problems: parameters.problems(),
  };
}

export function writeWorksheetLink({ task, variants, seed, hasKeys }: WorksheetLink): string {
  const keys = hasKeys ? 'on' : 'off';
  const texts = {
    v: LINK_VERSION,
    task: task.id,
    shape: task.shape ?? 'square',
    variants: `${variants}`,
    seed: `${seed}`,
    keys,
  };
  return `#/worksheet${writeQuery(texts, { keys: 'on', shape: 'square' })}`;
}
