// Checks a program that was not written for Mazewalk, by calling it as its own example does.
import { greatest, sort } from 'd3-array';
import { LIMITS } from '../../protocol';
import type { Guess } from '../guesses';
import { callSentence } from './call-sentence';
import { doubtAbout, needsExample, needsPlainCall, needsToRun, type Attempt } from './doubts';
import { examplesIn, type Example } from './example';
import { SUITE_SIZE, TRAITS, type Form, type Traits } from './form';
import { graphForms } from './graph-forms';
import { gridForms } from './grid-forms';
import {
  bestReading,
  faultOf,
  passedIn,
  questionOf,
  readingsOf,
  type Case,
  type Reading,
  type Setting,
} from './reading';
import type { OwnCheck, OwnCheckRequest, RunScript } from './result';
import { Trials } from './trials';
import { verdictOn } from './verdict';

const EXAMPLE_LINES = 2_000_000;
const MAX_EXAMPLES = 5;
const MAX_FORMS = 12;
/** Of the share that is right, for the likeliest form. A wrong program can do a little better in another by chance. */
const HEAD_START = 0.2;

/** Lets the user settle a doubt without changing anything. */
const SURE: Guess = {
  id: 'sure',
  label: 'Are these your rules?',
  options: [
    ['no', 'not sure'],
    ['yes', 'yes, so give a verdict'],
  ],
  chosen: 'no',
};

type Choices = Record<string, string>;

/** Those that agree with each choice that any of them offers. */
function chosenFrom<Item extends { traits: Traits }>(items: readonly Item[], choices: Choices): Item[] {
  return (Object.keys(TRAITS) as (keyof Traits)[]).reduce(
    (left, id) => {
      const agreeing = left.filter(({ traits }) => id in choices && traits[id] === choices[id]);
      return agreeing.length > 0 ? agreeing : left;
    },
    [...items],
  );
}

function guessesOf(chosen: Traits, offered: readonly { traits: Traits }[]): Guess[] {
  return (Object.keys(TRAITS) as (keyof Traits)[]).flatMap((id) => {
    const fitting = offered.filter(({ traits }) => id !== 'meaning' || traits.answer === chosen.answer);
    const values = [...new Set(fitting.flatMap(({ traits }) => traits[id] ?? []))];
    const options = values.map((value): [string, string] => [value, value]);
    return values.length > 1 && chosen[id] ? [{ id, label: TRAITS[id], options, chosen: chosen[id] }] : [];
  });
}

/** For a program that never gives anything like an answer: each route that there is, it has missed. */
function blankReading(cases: readonly Case[], setting: Setting): Reading {
  const [rule] = setting.form.rules;
  const faults = cases.map((each) => faultOf(each, questionOf(each.puzzle, rule, setting), []));
  return { rule, answers: [], traits: {}, faults, share: 0, isExampleRight: false };
}

function fitsExample({ outcome }: Example, setting: Setting): boolean {
  return readingsOf([{ puzzle: setting.form.example, outcome }], setting).some(
    ({ isExampleRight }) => isExampleRight,
  );
}

export async function checkOwn(
  { script, input, aim, choices = {} }: OwnCheckRequest,
  run: RunScript,
  report: (share: number) => void = () => {},
): Promise<OwnCheck> {
  const { seen = [], failure } = await run({ input, isWatched: true }, { ...LIMITS, lines: EXAMPLE_LINES });
  let runs = 0;
  // How many runs there will be is not known, so the bar slows as it fills.
  const trials = new Trials(run, () => report(++runs / (runs + SUITE_SIZE / 2)));
  const settingOf = (form: Form): Setting => ({ form, aim, language: script.language });
  const isChosen = choices[SURE.id] === 'yes' || ['moves', 'answer', 'meaning'].some((id) => id in choices);

  const found = examplesIn(seen, script, input, aim).map((example) => {
    const both = [graphForms(example), gridForms(example)];
    const traits: Traits = {
      call: example.name ? `${example.name}, at line ${example.line}` : 'the whole program',
    };
    return {
      example,
      traits,
      forms: both.flatMap(({ forms }) => forms),
      unknown: both.flatMap(({ unknown }) => unknown),
    };
  });
  const callable = found.filter(({ forms }) => forms.length > 0);

  let doubted: OwnCheck | undefined;
  for (const { example, traits, forms } of chosenFrom(callable, choices).slice(0, MAX_EXAMPLES)) {
    const fitting = new Set(forms.filter((form) => fitsExample(example, settingOf(form))));
    const attempts: (Attempt & { doubt?: string })[] = [];
    for (const form of sort(chosenFrom(forms, choices), (each) => Number(!fitting.has(each))).slice(
      0,
      MAX_FORMS,
    )) {
      if (
        trials.hasHung ||
        (!fitting.has(form) && attempts.some((each) => fitting.has(each.form) && !each.doubt))
      )
        break;
      const cases = await trials.casesOf(example, form);
      const readings = readingsOf(cases, settingOf(form));
      const reading =
        bestReading(chosenFrom(readings, choices), form) ?? blankReading(cases, settingOf(form));
      const attempt = { example, form, cases, reading, readings };
      attempts.push({ ...attempt, doubt: doubtAbout(attempt, aim, isChosen) });
      if (reading.answers.length > 0 && passedIn(reading) === cases.length) break;
    }
    const isPerfect = ({ reading, cases }: Attempt): boolean =>
      reading.answers.length > 0 && passedIn(reading) === cases.length;
    const best =
      attempts.find(isPerfect) ??
      greatest(
        attempts.filter(({ doubt }) => !doubt),
        (each) => each.reading.share + (each === attempts[0] ? HEAD_START : 0),
      ) ??
      attempts.at(0);
    if (!best) break;
    const guesses = guessesOf({ ...traits, ...best.form.traits, ...best.reading.traits }, [
      ...callable,
      ...forms,
      ...best.readings.filter(({ rule }) => !rule.isSlip),
    ]);
    if (!best.doubt) return { ...(await verdictOn(best, settingOf(best.form), trials)), guesses };
    doubted ??= {
      passed: 0,
      total: 0,
      call: callSentence(best),
      needs: best.doubt,
      guesses: best.reading.answers.length > 0 ? [SURE, ...guesses] : guesses,
    };
    if (isPerfect(best)) break;
  }

  const none = { passed: 0, total: 0, guesses: [] };
  if (failure && !callable.some(({ example }) => example.name))
    return { ...none, needs: needsToRun(failure), line: failure.line };
  const blocked = found.find(({ forms, unknown }) => forms.length === 0 && unknown.length > 0);
  return (
    doubted ?? {
      ...none,
      needs: blocked ? needsPlainCall(blocked.example, blocked.unknown) : needsExample(script.language),
    }
  );
}
