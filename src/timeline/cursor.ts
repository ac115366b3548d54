import { step as makeStep, type Step } from '../maze/step';
import { Board } from './board';
import type { Span, Timeline } from './timeline';

/** A run at one position. Its board is valid until the cursor that gave it next moves. */
export interface Frame {
  timeline: Timeline;
  position: number;
  board: Board;
  span: Span;
  /** The step that led here. There is none at position 0. */
  step?: Step;
}

/** Gives the board at any position of a timeline. */
export class Cursor {
  private readonly board: Board;
  private position = 0;

  constructor(private readonly timeline: Timeline) {
    const [first] = timeline.keyframes;
    this.board = new Board(first.maze).copyFrom(first);
  }

  seek(wanted: number): Frame {
    const { timeline, board } = this;
    const position = Math.max(0, Math.min(wanted, timeline.length));
    const keyframe = Math.floor(position / timeline.keyframeInterval);
    const keyframePosition = keyframe * timeline.keyframeInterval;
    if (position < this.position || keyframePosition > this.position) {
      board.copyFrom(timeline.keyframes[keyframe]);
      this.position = keyframePosition;
    }
    this.replayTo(position);
    const step = position > 0 ? timeline.log.at(position - 1) : undefined;
    return { timeline, position, board, step, span: timeline.spanAt(position) };
  }

  private replayTo(position: number): void {
    const { board } = this;
    const { log } = this.timeline;
    const reused = makeStep.finish('');
    while (this.position < position) {
      const span = this.timeline.spanAt(this.position + 1);
      if (this.position === span.start) board.beginPhase();
      const until = Math.min(position, span.end);
      for (let index = this.position; index < until; index++) board.apply(log.at(index, reused));
      this.position = until;
    }
  }
}
