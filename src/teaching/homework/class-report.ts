import { greatest, group } from 'd3-array';
import { csvWriting, type CsvValue } from '../../formats/csv';
import { quoted } from '../../formats/fields';
import type { Writing } from '../../formats/writing';
import { asPart, type Job } from '../../maze/job';
import type { Program } from '../programs/runner';
import { itemFor, itemKey, itemsText, pupilKey, type Assignment } from './assignment';
import type { HandIn } from './hand-in';
import { totalOf, type Mark, type Mistake } from './mark';
import { labellingAll, marking, programOf, type ItemLabel } from './marking';
import type { PupilWork } from './work';

export interface PupilReport {
  name: string;
  work: PupilWork;
  /** By item. */
  marks: Mark[];
}

export interface ClassReport {
  assignment: Assignment;
  labels: ItemLabel[];
  pupils: PupilReport[];
}

const byName = new Intl.Collator('en', { numeric: true });

/** The one that most hand-ins are for. They do not carry a teacher's own lessons, so it is undefined if one is not among the `sources`. */
export function commonestAssignment(
  handIns: readonly HandIn[],
  sources: readonly string[] = [],
): Assignment | undefined {
  const same = greatest(
    group(handIns, ({ title, items }) => `${title}\n${items}`).values(),
    ({ length }) => length,
  );
  if (!same) return undefined;
  const [{ title, items: keys }] = same;
  const items = keys.split(',').flatMap((key) => itemFor(key, sources) ?? []);
  return itemsText({ title, items }) === keys ? { title, items } : undefined;
}

/** One hand-in for each pupil, in order of name, and a sentence on each that was left out. */
export function sortedOut(
  assignment: Assignment,
  handIns: readonly HandIn[],
): { kept: HandIn[]; leftOut: string[] } {
  const isOurs = ({ title, items }: HandIn): boolean =>
    title === assignment.title && items === itemsText(assignment);
  const leftOut = handIns
    .filter((handIn) => !isOurs(handIn))
    .map(
      ({ name, title }) =>
        `The hand-in from ${quoted(name)} is for another ${title === assignment.title ? 'version of this assignment' : `assignment, ${quoted(title)}`}.`,
    );
  const kept = [...group(handIns.filter(isOurs), ({ name }) => pupilKey(name)).values()].map((own) => {
    const isSame = new Set(own.map(({ work }) => JSON.stringify(work))).size === 1;
    if (own.length > 1)
      leftOut.push(
        `There are ${own.length} ${isSame ? 'copies of the hand-in' : 'different hand-ins'} from ${quoted(own[0].name)}. ${isSame ? 'It counts once' : 'The one with the most work is shown'}.`,
      );
    return greatest([...own].reverse(), ({ work }) => Object.values(work).flat().length) ?? own[0];
  });
  return { kept: kept.sort((one, other) => byName.compare(one.name, other.name)), leftOut };
}

/** Judges every answer and move again. No program is run. */
export function* reporting(assignment: Assignment, handIns: readonly HandIn[]): Job<ClassReport> {
  const labels = yield* labellingAll(assignment);
  const pupils: PupilReport[] = [];
  for (const [index, { name, work }] of handIns.entries()) {
    const marks = [];
    for (const item of assignment.items)
      marks.push(yield* asPart(marking(item, name, work[itemKey(item)]), index, handIns.length));
    pupils.push({ name, work, marks });
  }
  return { assignment, labels, pupils };
}

/** With the marks of those programs that have been run. */
export function withPrograms(
  report: ClassReport,
  markOf: (program: Program) => Mark | undefined,
): ClassReport {
  const pupils = report.pupils.map((pupil) => ({
    ...pupil,
    marks: report.assignment.items.map((item, index) => {
      const program = programOf(item, pupil.work);
      return (program && markOf(program)) ?? pupil.marks[index];
    }),
  }));
  return { ...report, pupils };
}

/** Each with the pupils who made it, the commonest first. */
export function commonMistakes({ pupils }: ClassReport): (Mistake & { names: string[] })[] {
  const made = pupils.flatMap(({ name, marks }) =>
    marks.flatMap(({ mistakes }) => mistakes.map((mistake) => ({ mistake, name }))),
  );
  return [...group(made, ({ mistake }) => JSON.stringify(mistake)).values()]
    .map((same) => ({ ...same[0].mistake, names: [...new Set(same.map(({ name }) => name))] }))
    .sort((one, other) => other.names.length - one.names.length);
}

export function classCsv({ labels, pupils }: ClassReport): Writing {
  const headings = labels.flatMap(({ title }, index) =>
    ['status', 'right', 'out of'].map((what) => `${index + 1}. ${title}: ${what}`),
  );
  return csvWriting(['Name', 'Parts done', 'Score (%)', ...headings], pupils.length, (row) => {
    const { name, marks } = pupils[row];
    const { done, percent } = totalOf(marks);
    return [
      name,
      done,
      percent,
      ...marks.flatMap(({ status, right, of, awaitsRun }): CsvValue[] =>
        of > 0 ? [status, right, of] : [awaitsRun ? 'not run' : status, '', ''],
      ),
    ];
  });
}
