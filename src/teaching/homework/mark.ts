import { sum } from 'd3-array';
import type { Picture } from '../../drawing/picture';
import type { Span } from '../../run/timeline';
import type { Exercise } from '../practice/exercise';

/** One moment of an attempt, to be shown again. */
export interface Replayed {
  /** Markdown of ours: what was asked, and what was said of the answer. */
  asked: string;
  said: string;
  /** What the pupil did. */
  did: string;
  isRight?: boolean;
  picture(): Picture;
  /** In a task, for the list or table that the pupil saw beside the picture. */
  exercise?: Exercise;
  /** In a lesson, the search whose trace table the pupil saw. */
  traced?: Span;
}

export interface Mistake {
  name: string;
  /** Where it is repaired: a lesson, and perhaps a stop. */
  slug: string;
  stop?: number;
}

/** What the work on one item comes to, once it is judged. */
export interface Mark {
  status: 'not begun' | 'begun' | 'done';
  /** How many were right first time, of how many. */
  right: number;
  of: number;
  /** From 0 to 1, for a total. */
  share: number;
  summary: string;
  /** For a table, where the summary is too long. */
  brief?: string;
  mistakes: Mistake[];
  /** In a lesson, the stops that have something left to do. */
  openStops?: number[];
  /** Why it may be worth more than it counts for. */
  unmarked?: 'not run' | 'on the course site';
}

export interface MarkedPart {
  mark: Mark;
  replay: Replayed[];
}

export const NOT_BEGUN: Mark = { status: 'not begun', right: 0, of: 0, share: 0, summary: '', mistakes: [] };

export function scoreInWords(marks: readonly Mark[]): string {
  return `${totalOf(marks).percent}%${marks.some(({ unmarked }) => unmarked) ? ' so\u00a0far' : ''}`;
}

export function totalOf(marks: readonly Mark[]): { done: number; percent: number } {
  const shares = sum(marks, ({ share }) => share);
  return {
    done: marks.filter(({ status }) => status === 'done').length,
    percent: Math.round((100 * shares) / Math.max(1, marks.length)),
  };
}
