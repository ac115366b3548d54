// Links that open a sampled maze in Explore.
import { writeExploreLink } from '../../links/explore-link';
import { DEFAULT_VIEW } from '../../links/view-parameters';
import { speedForSize } from '../../player/speeds';
import type { Setup } from '../../run/setup';
import { setupOfKind, type Census } from './census';
import { setupAt } from './sample';
import type { Survey } from './survey';
import type { Trait } from './traits';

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
