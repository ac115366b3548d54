// The build runs this module, and the page gets only its result. See scripts/build/lessons.ts.
import { finish } from '../../graph/job';
import { BUILT_IN } from './built-in';
import { findCover, previewOf } from './preview';
import { serialise } from './serialised';

export const PREBUILT = BUILT_IN.map(({ lesson }) => ({
  preview: { ...previewOf(lesson), cover: finish(findCover(lesson)) },
  serialised: serialise(lesson),
}));
