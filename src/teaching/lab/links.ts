// Links that open a sampled maze in Explore.
import { linkToRun } from '../../links/explore-link';
import { setupOfKind, type Census } from './census';
import { setupAt } from './sample';
import type { Survey } from './survey';
import type { Trait } from './traits';

/** Opens at the end of the carving, or for the diameter at the step that draws it. */
export function linkToSampled(survey: Survey, index: number, trait: Trait): string {
  return linkToRun(setupAt(survey, index), trait === 'diameter' ? 'end' : survey.values.steps[index]);
}

export function linkToKind(census: Census, kind: number): string {
  return linkToRun(setupOfKind(census, kind), 'end');
}
