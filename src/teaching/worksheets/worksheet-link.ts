import { either, oneOf, wholeNumber } from '../../formats/fields';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { Parameters, writeQuery } from '../../links/parameters';
import { SEED } from '../../links/setup-parameters';
import { readOwnMaze, writeOwnMaze, type OwnMaze } from '../own-maze/own-maze';
import { SHEET_KINDS, sheetKindFor, twinFor } from './kinds';
import type { SheetKind } from './sheet-kind';

export const VARIANTS = wholeNumber(1, 40);

/** The whole state of the Worksheets screen. */
export interface WorksheetLink {
  task: SheetKind;
  variants: number;
  seed: number;
  hasKeys: boolean;
  /** The user's own maze or graph, which takes the place of the variants and the seed. */
  own?: OwnMaze;
}

export function readWorksheetLink(query: string): WorksheetLink & { problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const own = readOwnMaze(parameters);
  const id = parameters.read(
    'task',
    oneOf([...new Set(SHEET_KINDS.map((kind) => kind.id))]),
    own ? sheetKindFor(own, '').id : 'bfs',
  );
  const kinds = SHEET_KINDS.filter((kind) => kind.id === id);
  const shapes = kinds.map(({ shape = 'square' }) => shape);
  const shape = parameters.read('shape', oneOf(shapes), shapes[0]);
  return {
    task: own ? twinFor(kinds[0], own) : kinds[shapes.indexOf(shape)],
    own,
    variants: parameters.read('variants', VARIANTS, 4),
    seed: parameters.read('seed', SEED, 7),
    hasKeys: parameters.read('keys', either('on', 'off'), true),
    problems: parameters.problems(),
  };
}

function linkToOwnSheet({ id }: SheetKind, own: OwnMaze, hasKeys = true): string {
  return `#/worksheet?v=${LINK_VERSION}&task=${id}&${writeOwnMaze(own)}${hasKeys ? '' : '&keys=off'}`;
}

/** The sheet on the user's own maze that goes with a solver, or with a practice task. */
export function ownWorksheetLink(own: OwnMaze, solver: string, taskId?: string): string {
  return linkToOwnSheet(sheetKindFor(own, solver, taskId), own);
}

export function writeWorksheetLink({ task, variants, seed, hasKeys, own }: WorksheetLink): string {
  if (own) return linkToOwnSheet(task, own, hasKeys);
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
