// Links that open a sampled maze in Explore.
import { setupOfKind, type Census } from '../../algorithms/sampling/census';
import { setupAt } from '../../algorithms/sampling/sample';
import type { Trait } from '../../algorithms/sampling/traits';
import type { Setup } from '../../algorithms/setup';
import { writeExploreLink } from '../../formats/explore-link';
import { DEFAULT_VIEW } from '../../formats/view-parameters';
import { speedForSize } from '../../player/speeds';
import type { Survey } from '../../timeline/survey';

function linkTo(setup: Setup, step: number | 'end'): string {
  return writeExploreLink({ setup, view: DEFAULT_VIEW, speed: speedForSize(setup.rows * setup.cols), step });
}

/** It opens where the carving ends, or for the diameter where that is drawn. */
export function linkToSampled(survey: Survey, index: number, trait: Trait): string {
  return linkTo(setupAt(survey, index), trait === 'diameter' ? 'end' : survey.values.steps[index]);
}

export function linkToKind(census: Census, kind: number): string {
  return linkTo(setupOfKind(census, kind), 'end');
}
