import type { Line } from '../text/lines';
import { literalsIn } from '../text/literal';
import type { Source } from '../text/source';
import { linesOf } from '../text/table';
import { withoutEnds } from './ends';
import { apartFromEstimates } from './estimates';
import { hasLiteral, literalGraphIn, type LiteralGraph } from './literal-graph';

/** A text, cut up for the forms of a graph to look at. Each cut is made once, when it is first needed. */
export class GraphText {
  /** Without the lines that name the start and the goal. */
  readonly source: Source;
  /** Whether it is a program's lists and dicts, and not lines. */
  readonly isLiteral: boolean;
  private cutLines?: [graph: Line[], estimates: Line[]];
  private cutLiteral?: LiteralGraph;

  constructor(readonly whole: Source) {
    this.source = withoutEnds(whole);
    this.isLiteral = hasLiteral(this.source.text);
  }

  get lines(): Line[] {
    return this.allLines[0];
  }

  get estimateLines(): Line[] {
    return this.allLines[1];
  }

  /** It throws an InputError. */
  get literal(): LiteralGraph {
    return (this.cutLiteral ??= literalGraphIn(literalsIn(this.source.code)));
  }

  private get allLines(): [graph: Line[], estimates: Line[]] {
    return (this.cutLines ??= apartFromEstimates(linesOf(this.source.text)));
  }
}
