// An assignment as a SCORM 1.2 package, and the work that a course site keeps for it.
import * as v from 'valibot';
import { escaped } from '../../drawing/markup';
import { readStored } from '../../formats/stored-json';
import { packText, unpackText } from '../../links/packed-text';
import { idOf, itemKey, type Assignment } from './assignment';
import type { Mark } from './mark';
import { bareScore } from './marking';
import { PUPIL_WORK, type Notes, type PupilWork } from './work';

/** The most that SCORM 1.2 promises to keep in `suspend_data`. */
const MOST_SUSPENDED = 4096;
const MOST_UNPACKED = 2_000_000;

function manifestOf(assignment: Assignment): string {
  const title = `<title>${escaped(assignment.title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="mazewalk-${idOf(assignment)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">${title}<item identifier="assignment" identifierref="page">${title}</item></organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
}

/** The texts of the package, by their names. `page` is the app, with the assignment in it. */
export function scormFiles(assignment: Assignment, page: string): Record<string, string> {
  return { 'imsmanifest.xml': manifestOf(assignment), 'index.html': page };
}

const SUSPENDED = v.object({ version: v.literal(1), work: PUPIL_WORK });

export function readSuspended(data: string): PupilWork {
  return readStored(SUSPENDED, unpackText(data, MOST_UNPACKED))?.work ?? {};
}

/**
 * Where all of it does not fit, finished items keep only their scores, and then programs lose their source.
 * Last of all, unfinished items are dropped. The longest go first each time.
 */
export function writeSuspended({ items }: Assignment, whole: PupilWork, marks: readonly Mark[]): string {
  const work = { ...whole };
  const begun = items
    .map((item, index) => ({ key: itemKey(item), isCode: item.kind === 'code', mark: marks[index] }))
    .filter(({ key }) => key in work)
    .sort((one, other) => work[other.key].join().length - work[one.key].join().length);
  const savings: [string, Notes][] = [
    ...begun
      .filter(({ isCode, mark }) => !isCode && mark?.status === 'done')
      .map(({ key, mark }): [string, Notes] => [key, bareScore(mark)]),
    ...begun
      .filter(({ isCode }) => isCode)
      .map(({ key }): [string, Notes] => [key, [work[key][0], '', work[key][2]]]),
    ...begun
      .filter(({ isCode, mark }) => !isCode && mark?.status !== 'done')
      .map(({ key }): [string, Notes] => [key, []]),
  ];
  const packed = (): string => packText(JSON.stringify({ version: 1, work }));
  for (const [key, notes] of savings) if (packed().length > MOST_SUSPENDED) work[key] = notes;
  return packed();
}
