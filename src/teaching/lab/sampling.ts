import type { Job } from '../../graph/job';
import { takeCensus, type Census } from './census';
import type { Sample } from './sample';
import { takeSurvey, type Survey } from './survey';

/** A request to sample one generator. */
export interface Sampling extends Sample {
  kind: 'survey' | 'census';
}

export type Sampled = Survey | Census;

export function takeSample({ kind, ...sample }: Sampling): Job<Sampled> {
  return kind === 'census' ? takeCensus(sample) : takeSurvey(sample);
}
