// What the page and the worker say to each other.
import type { Census } from '../../algorithms/sampling/census';
import type { Sample } from '../../algorithms/sampling/sample';
import type { Survey } from '../../timeline/survey';

export interface Task extends Sample {
  kind: 'survey' | 'census';
}

export type Result = Survey | Census;

/** The share of a task that is done, and at last its result. */
export type Report = number | Result;
