import type { Step } from '../algorithms/step';
import { Board } from './board';
import type { Span, Timeline } from './timeline';

/** In steps: few enough to replay well within a frame. */
const MAX_CHECKPOINT_GAP = 120_000;
/** One checkpoint serves about this many seeks backwards. */
const SEEKS_PER_CHECKPOINT = 50;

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
  /** A copy from a little way back, so that playing backwards does not replay from a far keyframe at every frame. */
  private checkpoint?: { position: number; board: Board };

  constructor(private readonly timeline: Timeline) {
    const [first] = timeline.keyframes;
    this.board = new Board(first.maze).copyFrom(first);
  }

  seek(wanted: number): Frame {
    const { timeline, board } = this;
    const position = Math.max(0, Math.min(wanted, timeline.length));
    const keyframe = Math.floor(position / timeline.keyframeInterval);
    let nearest = { position: keyframe * timeline.keyframeInterval, board: timeline.keyframes[keyframe] };
    const { checkpoint } = this;
    if (checkpoint && checkpoint.position <= position && checkpoint.position > nearest.position)
      nearest = checkpoint;

    const stepsBack = this.position - position;
    if (stepsBack > 0 || nearest.position > this.position) {
      board.copyFrom(nearest.board);
      this.position = nearest.position;
    }
    const gap = Math.min(MAX_CHECKPOINT_GAP, Math.max(4096, SEEKS_PER_CHECKPOINT * stepsBack));
    if (stepsBack > 0 && stepsBack < gap && position - this.position > 2 * gap)
      this.saveCheckpoint(position - gap);
    this.replayTo(position);
    const step = position > 0 ? timeline.log.at(position - 1) : undefined;
    return { timeline, position, board, step, span: timeline.spanAt(position) };
  }

  private saveCheckpoint(position: number): void {
    this.replayTo(position);
    const board = this.checkpoint?.board ?? new Board(this.board.maze);
    this.checkpoint = { position, board: board.copyFrom(this.board) };
  }

  private replayTo(position: number): void {
    const { board } = this;
    const { log } = this.timeline;

    while (this.position < position) {
      const span = this.timeline.spanAt(this.position + 1);
      if (this.position === span.start) board.beginPhase();
      const until = Math.min(position, span.end);
      log.replay(this.position, until, board);
      this.position = until;
    }
  }
}
