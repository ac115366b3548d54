import { cellsOf } from '../../../maze/maze-or-graph';
import type { PlayerEvent } from '../../../player/player-machine';
import { SPEEDS } from '../../../player/speeds';
import type { Direction } from '../../../run/moments';
import type { Fault } from '../../../teaching/programs/judge';
import type { Hints } from '../../../teaching/programs/own/guesses';
import { Maze } from '../../../maze/maze';
import { SquareGrid } from '../../../maze/square-grid';
import { problemOf, type Problem } from '../../../teaching/programs/problem';
import {
  CALLS,
  PRINTED,
  type ProgramInput,
  type RunResult,
  type Script,
} from '../../../teaching/programs/protocol';
import type { Program } from '../../../teaching/programs/runner';
import type { Setup } from '../../../run/setup';
import type { CodeTask } from '../../../teaching/programs/tasks';
import type { Trace } from '../../../teaching/programs/trace';
import { ValueReader } from '../../../teaching/programs/values';
import type { Paint } from '../../../teaching/programs/paints';
import { variablesAt, type Variable } from '../../../teaching/programs/variables';
import type { Playable } from '../../parts/playback/playable';
import { Player } from '../../parts/playback/player.svelte';
import { Work } from '../../platform/work.svelte';

export interface ProgramRun {
  program: Program;
  problem: Problem;
  trace: Trace;
  result: RunResult;
}

/** The run of a whole program, whose picture is found in its variables. */
export interface ScriptRun {
  program: Script;
  trace: Trace;
  result: RunResult;
  input: ProgramInput;
  hints?: Hints;
  fault?: Fault;
  /** The fault's cells are those of this problem, and are matched to the picture by name. */
  faultProblem?: Problem;
}

/** What a task gives its program, and what was found wrong. */
export interface Given {
  task: CodeTask;
  setup: Setup;
  verdict?: { fault?: Fault; tracedFailure?: { position?: number } };
}

const MAX_CHARACTERS_SHOWN = 20_000;

/** Plays a traced run, one line a step. */
export class ProgramPlayback implements Playable {
  readonly player = new Player();
  /** Always idle: the verdict card shows a program's progress, and the player's bar does not. */
  readonly recording = new Work();
  run = $state.raw<ProgramRun | ScriptRun>();
  /** The user's own choice of how to paint a variable, by its name. */
  paints = $state.raw<Record<string, Paint>>({});

  /** Whether the run prints at any step. Space for the output is then kept at every step. */
  hasOutput = $state(false);

  readonly recorded = $derived({
    spans: [{ id: 'program', title: 'Your program, line by line', start: 0, end: this.player.length }],
  });
  readonly jumps = { phase: this.startOrEnd.bind(this), phaseEnd: this.startOrEnd.bind(this) };

  /** The run's state at the player's position. It is a new object at each step, since the trace changes in place. */
  readonly snapshot = $derived.by(() => {
    if (!this.run) return undefined;
    const { trace, program } = this.run;
    const problem = 'problem' in this.run ? this.run.problem : problemOf(new Maze(new SquareGrid(1, 1)));
    const position = Math.min(this.player.position, trace.length);
    trace.seek(position);
    return {
      reader: new ValueReader(trace, cellsOf(problem.maze), program.language, problem.axes),
      line: trace.lines[position - 1],
      depth: trace.containers[CALLS].items.length - 1,
    };
  });

  /** The call whose variables are shown. Each step goes back to the innermost. */
  depth = $derived.by(() => {
    void this.player.position;
    return { chosen: this.snapshot?.depth ?? 0 };
  });

  readonly variables = $derived(this.snapshot ? variablesAt(this.snapshot.reader, this.depth.chosen) : []);

  /** What has been printed at this step, or the end of it. */
  readonly printed = $derived(
    this.snapshot?.reader.trace
      .texts(PRINTED)
      .slice(-MAX_CHARACTERS_SHOWN)
      .join('')
      .slice(-MAX_CHARACTERS_SHOWN) ?? '',
  );

  paintOf({ name, paints }: Variable): Paint {
    return paints.find((paint) => paint === this.paints[name]) ?? paints[0] ?? 'hidden';
  }

  load(run?: ProgramRun | ScriptRun, position = run?.trace.length ?? 0): void {
    const length = run?.trace.length ?? 0;
    run?.trace.seek(length);
    this.hasOutput = run !== undefined && run.trace.containers[PRINTED].items.length > 0;
    this.run = run;
    this.send({ type: 'LOAD', length, recording: false });
    // A short run is slow enough to read, and a long one takes about a minute.
    this.send({
      type: 'SPEED',
      speed: length < 600 ? 5 : (SPEEDS.find((speed) => speed >= length / 60) ?? 5),
    });
    this.goTo(position);
  }

  send(event: PlayerEvent): void {
    this.player.send(event);
  }

  goTo(position: number | 'end'): void {
    this.send({ type: 'PAUSE' });
    this.send({ type: 'SEEK', position: position === 'end' ? this.player.length : position });
  }

  private startOrEnd(_from: number, way: Direction): number {
    return way === 1 ? this.player.length : 0;
  }
}
