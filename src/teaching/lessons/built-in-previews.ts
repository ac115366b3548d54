// The build runs this module, and the page gets only its result. See scripts/build/lesson-previews.ts.
import { finish } from '../../graph/job';
import { BUILT_IN } from './built-in';
import { findingCover, previewOf, type Preview } from './preview';

export const PREVIEWS: Preview[] = BUILT_IN.map(({ lesson }) => ({
  ...previewOf(lesson),
  cover: finish(findingCover(lesson)),
}));
