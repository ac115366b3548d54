// The parts of an address that a user has made or opened, and that no menu could make again.
import { GRAPH_PREFIX } from './packed-graph';

export type WorkKind = 'maze' | 'graph' | 'mask' | 'goals';

/** The screens that are given a maze. Lessons and the challenges that edit one have their own ways to restore it. */
const SCREENS = /^#\/(explore|compare|code|worksheet|practice(?!.*\btask=fool-))\?/;

function kindOf(parameter: string): WorkKind | undefined {
  if (parameter.startsWith(`maze=${GRAPH_PREFIX}`)) return 'graph';
  if (parameter.startsWith('maze=')) return 'maze';
  if (parameter.startsWith('mask=')) return 'mask';
  return parameter.startsWith('goal=') && parameter.includes(',') ? 'goals' : undefined;
}

/** Compare's `aside` parameter is a nested query, whose work counts too. */
function unfolded(parameter: string): string[] {
  const aside = parameter.startsWith('aside=') && new URLSearchParams(parameter).get('aside');
  return aside ? aside.split('&') : [parameter];
}

function workIn(hash: string): string[] {
  return SCREENS.test(hash) ? hash.replace(SCREENS, '').split('&').flatMap(unfolded).filter(kindOf) : [];
}

/** The first piece of work that one address holds and the other does not, if there is one. */
export function workMissing(before: string, after: string): WorkKind | undefined {
  const kept = workIn(after);
  const missing = workIn(before).find((parameter) => !kept.includes(parameter));
  return missing === undefined ? undefined : kindOf(missing);
}
