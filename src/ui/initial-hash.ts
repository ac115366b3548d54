import { readCompareLink, writeCompareLink } from '../links/compare-link';
import { linkToRun, readExploreLink } from '../links/explore-link';
import { Parameters } from '../links/parameters';
import { readPracticeChoice, writePracticeLink } from '../teaching/practice/practice-link';
import { readCodeLink, writeCodeLink } from '../teaching/programs/code-link';
import { isOwnLink, readOwnLink } from '../teaching/programs/own/own-link';

/** An address with only its maze or task, and not its step, view or answers. */
export function initialHashOf(hash: string): string {
  const [path, query = ''] = hash.split('?');
  if (path === '#/explore') return linkToRun(readExploreLink(query).setup, 0);
  if (path === '#/compare') return writeCompareLink({ ...readCompareLink(query), step: 0 });
  if (path === '#/code') return writeCodeLink(isOwnLink(query) ? readOwnLink(query) : readCodeLink(query));
  const choice = path === '#/practice' && readPracticeChoice(new Parameters(query));
  return choice ? writePracticeLink(choice) : path;
}
