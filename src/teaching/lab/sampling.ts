// What the page and the worker say to each other.
import type { Census } from './census';
import type { Sample } from './sample';
import type { Survey } from './survey';

export interface Sampling extends Sample {
  kind: 'survey' | 'census';
}

export type Result = Survey | Census;

/** The share of a task that is done, and at last its result. */
export type Report = number | Result;
