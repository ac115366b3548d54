import * as v from 'valibot';
import { quoted } from '../../formats/fields';
import { plainSpaces } from '../../formats/readers/clean-up';
import { readStored } from '../../formats/stored-json';
import { shortFingerprint } from '../../links/fingerprint';
import { packText, unpackText } from '../../links/packed-text';
import { itemsText, PUPIL_NAME, TITLE, type Assignment } from './assignment';
import { PUPIL_WORK, type PupilWork } from './work';

const HAND_IN_VERSION = 1;
const MOST_BYTES = 2_000_000;
const LINE_LENGTH = 64;

export interface HandIn {
  name: string;
  /** Of the assignment. */
  title: string;
  items: string;
  work: PupilWork;
}

const HAND_IN = v.object({ name: PUPIL_NAME, title: TITLE, items: v.string(), work: PUPIL_WORK });

// Only letters and digits come through every mail program and word processor unchanged.
const ESCAPED = 'z-_.';
const inLetters = (packed: string): string =>
  packed.replace(/[z_.-]/g, (sign) => `z${ESCAPED.indexOf(sign)}`);
const fromLetters = (letters: string): string =>
  letters.replace(/z(\d)/g, (_, at) => ESCAPED[Number(at)] ?? '');

export function writeHandIn(assignment: Assignment, name: string, work: PupilWork): string {
  const handIn: HandIn = { name, title: assignment.title, items: itemsText(assignment), work };
  const data = inLetters(packText(JSON.stringify(handIn)));
  const lines = data.match(new RegExp(`.{1,${LINE_LENGTH}}`, 'g')) ?? [];
  return [
    `Mazewalk hand-in from ${name}`,
    `for ${assignment.title}`,
    `MAZEWALK:${HAND_IN_VERSION}:`,
    ...lines,
    `:${shortFingerprint(data)}:END`,
    '',
  ].join('\n');
}

/** What mail puts at a line's end and at the next one's beginning. */
const BREAK = String.raw`(?:\s|[>|]|&gt;|=(?:20)?\r?\n|<br ?/?>|</?(?:div|p)>)`;
const OPENING = new RegExp([...'MAZEWALK:', String.raw`(?=\d)`].join(`${BREAK}*`), 'g');
const BREAKS = new RegExp(`${BREAK}+`, 'g');

function unpacked(body: string): HandIn | string {
  const [, version, data, check] = /^(\d+):([A-Za-z\d]+):([a-z\d]+):END/.exec(body.replace(BREAKS, '')) ?? [];
  if (!data) return 'is cut short, or has other text inside it';
  if (Number(version) !== HAND_IN_VERSION) return 'needs a newer Mazewalk';
  const json = check === shortFingerprint(data) ? unpackText(fromLetters(data), MOST_BYTES) : undefined;
  return readStored(HAND_IN, json) ?? 'is damaged';
}

/** Every hand-in in a text, and a sentence on each that cannot be read. */
export function readHandIns(given: string): { handIns: HandIn[]; faults: string[] } {
  const text = plainSpaces(given);
  const openings = [...text.matchAll(OPENING)];
  const [handIns, faults]: [HandIn[], string[]] = [[], []];
  const namesIn = (part: string): string[] =>
    [...part.matchAll(/Mazewalk hand-in from (.+)/g)].map(([, name]) => name.trim());
  let end = 0;
  for (const [at, { 0: opening, index }] of openings.entries()) {
    const names = namesIn(text.slice(end, index));
    const name = names.pop();
    faults.push(...names.map(lost));
    end = index + opening.length;
    const outcome = unpacked(text.slice(end, openings[at + 1]?.index));
    if (typeof outcome !== 'string') handIns.push(outcome);
    else
      faults.push(
        `The hand-in ${name ? `from ${quoted(name)}` : `at line ${text.slice(0, index).split('\n').length}`} ${outcome}.`,
      );
  }
  return { handIns, faults: [...faults, ...namesIn(text.slice(end)).map(lost)] };
}

const lost = (name: string): string => `The hand-in from ${quoted(name)} has lost its beginning.`;
