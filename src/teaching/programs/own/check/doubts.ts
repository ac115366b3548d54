// When Check gives no verdict, and what it then says that it needs.
import { formatList } from '../../../../algorithms/words';
import { failureMessage } from '../../failure-text';
import type { Language, RunFailure } from '../../protocol';
import type { Example } from './example';
import type { Form } from './form';
import { isNone } from './meanings';
import { isBorneOut, passedIn, type Case, type Reading } from './reading';
import { AIMS, type Aim } from './result';
import type { Slot } from './slots';

export interface Attempt {
  example: Example;
  form: Form;
  cases: Case[];
  reading: Reading;
}

const CANNOT_RUN_HERE = /^(ModuleNotFound|Import|FileNotFound|EOF|Permission)Error|standard library|cannot use the network|no input|import|require/;

const subjectOf = ({ name }: Example): string => (name ? `\`${name}\`` : 'the program');

export function needsExample(language: Language): string {
  const call = language === 'python' ? 'print(bfs(grid, (0, 0), (3, 7)))' : 'console.log(bfs(grid, [0, 0], [3, 7]))';
  return `Check learns how to call your function from your own example, and found none. Add a small grid or graph and one call with it, such as \`${call}\`.`;
}

export function needsToRun(failure: RunFailure): string {
  return `The program stops before Check can see an example of its search. ${failureMessage(failure)}`;
}

export function needsPlainCall(example: Example, unknown: readonly Slot[]): string {
  const names = [...new Set(unknown.map(({ label }) => `\`${label}\``))].slice(0, 3);
  return `Check cannot tell what ${formatList(names)} should be for another maze. It needs ${subjectOf(example)} to depend only on a grid or a graph, a start and a goal, and to make the rest from those.`;
}

/** Why a verdict on this attempt could be false, if it could. `isChosen` if the user has said how to read the answer. */
export function doubtAbout({ example, form, cases, reading }: Attempt, aim: Aim, isChosen: boolean): string | undefined {
  const { rule, answers, faults, isExampleRight } = reading;
  const subject = subjectOf(example);
  const blocked = cases.find(({ failure }) => CANNOT_RUN_HERE.test(failure?.message ?? ''))?.failure;
  if (blocked) return `Check cannot run ${subject}. ${failureMessage(blocked)}`;
  if (rule.isDoubtful && !isChosen)
    return `It is right only if there are ${rule.words}. If that is your rule, say so under Moves in Code. If not, it misses routes that go up or left.`;
  if (answers.length > 0 && (passedIn(reading) === cases.length || isChosen)) return undefined;

  const [own] = faults;
  const hasEnds = form.hasStart && form.hasGoal;
  // Whatever it is meant to find, it should not fail on its own example.
  if (example.name && !example.outcome && own && form.isExamplePlain && (hasEnds || own.kind.startsWith('error'))) return undefined;
  if (answers.length === 0) {
    if (example.outcome?.returned === true) return `${subject} says only whether there is a route. To find ${AIMS[aim]}, it must return a route or a number.`;
    const { returned = null } = example.outcome ?? {};
    const isMissed = hasEnds && returned !== null && isNone(returned) && own !== undefined;
    return isMissed ? undefined : `Check found no answer in what ${subject} returns or prints. It needs a route, a number or a table of distances.`;
  }

  const [{ source, meaning }] = answers;
  // A better answer than the best, or a tile that is neither floor nor wall, points to other rules than ours.
  const mayBeOtherRules = !form.isExamplePlain || (meaning.kind !== 'route' && /^(too low|no route)/.test(own?.kind ?? ''));
  const hasGuessedEnds = !hasEnds && meaning.kind === 'reach' && !isExampleRight;
  const isRouteToGoal = hasEnds && source.rank === 'returned' && meaning.kind === 'route';
  if (!mayBeOtherRules && !hasGuessedEnds && (isBorneOut(reading) || isRouteToGoal)) return undefined;
  const sign = form.isExamplePlain ? (own ? `On your own example: ${own.message}` : 'It is right on your own example, but on hardly any other.') : 'Your example has tiles that are neither floor, wall nor an end.';
  return `Check cannot tell whether ${subject} has a fault or follows other rules. ${sign} It needs a search for ${AIMS[aim]} with ${rule.words}.`;
}
