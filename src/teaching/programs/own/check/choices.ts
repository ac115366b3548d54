// What Check has assumed, as guesses that the user can change.
import type { Guess } from '../guesses';
import { TRAITS, type Traits } from './form';

/** Lets the user settle a doubt without changing anything. */
export const SURE: Guess = {
  id: 'sure',
  label: 'Are these your rules?',
  options: [
    ['no', 'not sure'],
    ['yes', 'yes, so give a verdict'],
  ],
  chosen: 'no',
};

export type Choices = Record<string, string>;

/** Those that agree with each choice that any of them offers. */
export function chosenFrom<Item extends { traits: Traits }>(
  items: readonly Item[],
  choices: Choices,
): Item[] {
  return (Object.keys(TRAITS) as (keyof Traits)[]).reduce(
    (left, id) => {
      const agreeing = left.filter(({ traits }) => id in choices && traits[id] === choices[id]);
      return agreeing.length > 0 ? agreeing : left;
    },
    [...items],
  );
}

export function guessesOf(chosen: Traits, offered: readonly { traits: Traits }[]): Guess[] {
  return (Object.keys(TRAITS) as (keyof Traits)[]).flatMap((id) => {
    const fitting = offered.filter(({ traits }) => id !== 'meaning' || traits.answer === chosen.answer);
    const values = [...new Set(fitting.flatMap(({ traits }) => traits[id] ?? []))];
    const options = values.map((value): [string, string] => [value, value]);
    return values.length > 1 && chosen[id] ? [{ id, label: TRAITS[id], options, chosen: chosen[id] }] : [];
  });
}

/** Whether the user has said how the answers are to be taken, so that there is no doubt left. */
export function isSettled(choices: Choices): boolean {
  return choices[SURE.id] === 'yes' || ['moves', 'answer', 'meaning'].some((id) => id in choices);
}
