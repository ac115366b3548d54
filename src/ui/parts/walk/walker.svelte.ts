import { prefersReducedMotion } from 'svelte/motion';
import type { Cell } from '../../../graph/graph';
import { speedToFit } from '../../../player/speeds';
import { SOLVED } from '../../../run/moments';
import { turnsOf, walkOf, type Turns } from '../../../run/walk';
import { solvedPosition, walkingPosition } from '../../../run/walk-report';
import type { Playback } from '../playback/playback.svelte';

const MAX_SEARCH_SECONDS = 6;

/** A person who walks the maze of a run. */
export class Walker {
  turns: Turns;
  /** Undefined until the maze has been made. */
  readonly maze = $derived.by(() => {
    void this.playback.recorded;
    return this.playback.timeline.findings.maze;
  });
  readonly walk = $derived.by(() => this.maze && walkOf(this.maze, this.playback.timeline.plan, this.turns));

  constructor(
    readonly playback: Playback,
    turns: Turns = [],
  ) {
    this.turns = $state.raw(turns);
  }

  /** The cells that one move can lead to. */
  get exits(): readonly Cell[] {
    return this.maze && this.walk && !this.walk.hasArrived ? this.maze.neighbours(this.walk.at) : [];
  }

  /** Whether the picture shows any of the search. */
  get isWatching(): boolean {
    return this.playback.player.position > walkingPosition(this.playback.timeline);
  }

  /** Walks through these cells in turn, and stops early at a goal. */
  goThrough(cells: readonly Cell[]): void {
    const { maze, walk, playback } = this;
    if (!maze || !walk || cells.length === 0) return;
    const turns = turnsOf(maze, [...walk.cells, ...cells]);
    this.turns = turns.slice(0, walkOf(maze, playback.timeline.plan, turns).moves);
    if (playback.player.position < walkingPosition(playback.timeline)) this.showMaze();
  }

  startAgain(): void {
    this.turns = [];
    this.showMaze();
  }

  /** Plays the search from its beginning to its route. */
  watchSearch(): void {
    const { playback } = this;
    const from = walkingPosition(playback.timeline);
    const until = solvedPosition(playback.timeline);
    if (until === undefined || prefersReducedMotion.current) return playback.goTo(SOLVED);
    playback.goTo(from);
    playback.send({ type: 'SPEED', speed: speedToFit(until - from, MAX_SEARCH_SECONDS) });
    playback.send({ type: 'PLAY', way: 1, until });
  }

  private showMaze(): void {
    this.playback.goTo(walkingPosition(this.playback.timeline));
  }
}
