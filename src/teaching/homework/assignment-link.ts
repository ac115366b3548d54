import * as v from 'valibot';
import { quoted } from '../../formats/fields';
import { LINK_VERSION, VERSION } from '../../links/explore-link';
import { packedText, packText } from '../../links/packed-text';
import { Parameters, writeQuery } from '../../links/parameters';
import { MAX_LESSON_BYTES } from '../lessons/lesson';
import { itemFor, itemsText, MOST_ITEMS, TITLE, type Assignment } from './assignment';

export function writeAssignment(assignment: Assignment): string {
  const sources = assignment.items.flatMap((item) => (item.kind === 'own' ? [item.source] : []));
  const texts = {
    v: LINK_VERSION,
    // Mail programs end a link at a bracket or a full stop.
    title: encodeURIComponent(assignment.title).replace(
      /[!'()*.]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16)}`,
    ),
    items: itemsText(assignment),
    text: sources.length > 0 ? packText(sources.join('\0')) : '',
  };
  return writeQuery(texts, { items: '', text: '' }).slice(1);
}

export function readAssignment(query: string): { assignment: Assignment; problems: string[] } {
  const parameters = new Parameters(query);
  parameters.read('v', VERSION, LINK_VERSION);
  const title = parameters.read('title', TITLE, 'Assignment');
  const sources = parameters.read('text', packedText('set of lessons', MAX_LESSON_BYTES), '').split('\0');
  const keys = [...new Set(parameters.read('items', v.string(), '').split(',').filter(Boolean))];
  const problems = [
    ...parameters.problems(),
    ...keys
      .filter((key) => !itemFor(key, sources))
      .map((key) => `In the link, ${quoted(key)} is no lesson or task. Is the link cut short?`),
    ...(keys.length > MOST_ITEMS ? [`An assignment can have at most ${MOST_ITEMS} parts.`] : []),
  ];
  return {
    assignment: { title, items: keys.slice(0, MOST_ITEMS).flatMap((key) => itemFor(key, sources) ?? []) },
    problems,
  };
}

/** An assignment's file is its link, under a heading. */
export const assignmentFile = (assignment: Assignment): string =>
  `Mazewalk assignment. Drop this file on Mazewalk to open it.\n#/assignment?${writeAssignment(assignment)}\n`;

/** The query of the first link to an assignment in a text. */
export const assignmentQueryIn = (text: string): string | undefined =>
  /#\/assignment\?([\w%&=.,~-]*[\w-])/.exec(text)?.[1];
