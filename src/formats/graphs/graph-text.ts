import type { ReadOptions } from '../read-options';
import type { Line } from '../text/lines';
import type { Source } from '../text/source';
import { linesOf } from '../text/table';
import { withoutEnds } from './ends';
import { splitOffEstimates, type GraphLines } from './estimate-lines';
import { Program } from './program';
import { hasAssignments } from './program-assignments';
import { hasEdgeCalls } from './program-calls';

/**
 * How well a text fits a form. A `likely` text may have another reading too, a `doubtful` one may be a grid with a cost
 * in each cell, and a `near` one is read in this form, or refused with its fault, only if nothing else fits.
 */
export type Fit = 'sure' | 'likely' | 'doubtful' | 'near';

/** A closing line, or the command that NetworkX writes at the top of a file. */
const NO_CONTENT = /^\s*(end of (input|file|data)|EOF)$|^#[-/!]\w/i;

/** A text that may be a graph. It is cut into lines or a program's values once, however many forms look at it. */
export class GraphText {
  /** Without the lines that name the start and the goal. */
  readonly text: string;
  private parsedLines?: GraphLines;
  /** Undefined unless the text holds a program's lists, dicts, calls or assignments. */
  readonly program?: Program;

  constructor(
    readonly source: Source,
    readonly options: ReadOptions,
  ) {
    this.text = withoutEnds(source.text, options);
    const program = new Program(this.text, options);
    this.program =
      program.hasValues || hasEdgeCalls(program) || hasAssignments(program) ? program : undefined;
  }

  private get sections(): GraphLines {
    const isContent = ({ text }: Line): boolean => this.options.isVersion1 || !NO_CONTENT.test(text);
    return (this.parsedLines ??= splitOffEstimates(linesOf(this.text).filter(isContent), this.options));
  }

  /** The lines with content, but for the estimates. */
  get lines(): Line[] {
    return this.sections.body;
  }

  get estimateLines(): Line[] {
    return this.sections.estimates;
  }

  /** The titles and comments above a line. */
  wordsAbove(line: number): string {
    return this.text.split('\n', line - 1).join('\n');
  }
}
