import { counted } from '../../algorithms/words';
import { quoted } from '../../formats/fields';
import { InputError, type Sourced } from '../../formats/input-error';
import { asPart, type Job } from '../../graph/job';
import { Memo } from '../../graph/memo';
import { Cursor, type Frame } from '../../run/cursor';
import { changed, type Setup } from '../../run/setup';
import { Timeline } from '../../run/timeline';
import { parseCondition, parseExpression, type Scope } from './expression';
import type { Stop } from './lesson';
import { findingNamedMoment } from './named-moments';
import { asNumber, asTruth, FigureError, inWords, rounded, type Value } from './values';

/** Code and escaped braces are matched only so as to be passed over. */
const FIGURE = /```.*?```|`[^`]*`|\\\{|\{([^{}]*)(\}?)/gs;
/** A number with the noun that must agree with it, as in {length, move}. */
const COUNTED = /^(.*),\s*([a-z][a-z ]*)$/s;

/** A stop with its runs recorded, which gives its moments and figures. Ask `patiently` where one may be slow. */
export class Staging {
  private readonly cursors: Cursor[];
  private readonly moments = new Memo<string, number>();

  /** `setup` is the stop's own maze after the learner's changes. The mazes beside it change alike. */
  static *recording(stop: Stop, setup = stop.mazes[0].setup): Job<Staging> {
    const written = stop.mazes[0].setup;
    const changes = Object.entries(setup).filter(([key, value]) => value !== written[key as keyof Setup]);
    const timelines = [];
    for (const [index, maze] of stop.mazes.entries()) {
      const timeline = new Timeline(changed(maze.setup, Object.fromEntries(changes)));
      timelines.push(yield* asPart(timeline.recording(), index, stop.mazes.length));
    }
    return new Staging(stop, setup, timelines);
  }

  private constructor(
    readonly stop: Stop,
    readonly setup: Setup,
    readonly timelines: Timeline[],
  ) {
    this.cursors = this.timelines.map((timeline) => new Cursor(timeline));
  }

  /** The position of a moment in one of the stop's mazes. */
  position(moment: Sourced, maze = 0): number {
    return this.blaming(moment, 'moment', () => this.find(moment.text, maze));
  }

  frame(moment: Sourced): Frame {
    return this.cursors[0].seek(this.position(moment));
  }

  /** Works out an expression, by default at the stop's opening moment, and makes sure of its kind. */
  value<Result>(source: Sourced, as: (value: Value) => Result, answer?: Value, at = this.stop.at): Result {
    const scope = this.scope(0, at.text, answer);
    return this.blaming(source, 'figure', () => as(parseExpression(source.text)(scope)));
  }

  /** The Markdown with each {figure} filled in. */
  fill({ text, line }: Sourced, answer?: Value, at = this.stop.at): string {
    const { grid } = this.timelines[0].plan;
    let passed = 0;
    return text.replace(FIGURE, (match, figure: string | undefined, closing: string, offset: number) => {
      if (figure === undefined) return match;
      line += text.slice(passed, offset).split('\n').length - 1;
      passed = offset;
      if (!closing) throw new InputError('A { has no closing }. For a plain brace, write \\{.', line);
      const [, number, noun] = COUNTED.exec(figure.trim()) ?? [];
      if (noun) return counted(rounded(this.value({ text: number, line }, asNumber, answer, at), 1), noun);
      return this.value({ text: figure, line }, (value) => inWords(value, grid), answer, at);
    });
  }

  /** What is said once the stop has played, if it has anything to say then. */
  afterwards(): string | undefined {
    const { afterwards, play } = this.stop;
    return afterwards && this.fill(afterwards, undefined, play);
  }

  /** As `fill`, for titles and notes. There a brace that is no figure stays as it was typed, and is a flaw. */
  fillOrKeep(source: Sourced, flaws: InputError[] = []): string {
    try {
      return this.fill(source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      flaws.push(error);
      return source.text;
    }
  }

  private scope(maze: number, when: string | number, answer?: Value): Scope {
    if (maze >= this.timelines.length) throw new FigureError('this stop does not have that many mazes');
    return {
      answer,
      frame: () => this.cursors[maze].seek(typeof when === 'number' ? when : this.find(when, maze)),
      at: (moment) => this.scope(maze, moment, answer),
      maze: (index) => this.scope(index, when, answer),
    };
  }

  private find(name: string, maze: number): number {
    const { at, play = at } = this.stop;
    const text = name.trim() === 'then' ? play.text : name;
    return this.moments.get(`${maze} ${text}`, () =>
      findingNamedMoment(this.timelines[maze], text, (source) => {
        if (source.includes('['))
          throw new FigureError('the condition after "when" cannot name another moment');
        const condition = parseCondition(source);
        return (candidate) => asTruth(condition(this.scope(maze, candidate)));
      }),
    );
  }

  private blaming<Result>({ text, line }: Sourced, what: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FigureError)) throw error;
      throw new InputError(`In the ${what} ${quoted(text)}, ${error.message}.`, line);
    }
  }
}
