import type { Job } from '../../graph/job';
import { takingCensus, type Census } from './census';
import type { Sample } from './sample';
import { takingSurvey, type Survey } from './survey';

/** A request to sample one generator. */
export interface Sampling extends Sample {
  kind: 'survey' | 'census';
}

export type Sampled = Survey | Census;

export function sampling({ kind, ...sample }: Sampling): Job<Sampled> {
  return kind === 'census' ? takingCensus(sample) : takingSurvey(sample);
}
