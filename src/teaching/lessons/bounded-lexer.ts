import { Lexer, type MarkedOptions, type Token, type TokensList } from 'marked';
import { numeral } from '../../algorithms/words';
import { InputError } from '../../formats/input-error';

const DEEPEST = 20;
const MOST_MARKS = 2000;
const MARK = /[*_~`[<]/;

/** Marked calls itself for each level of nesting, and from each mark it may search the rest of the paragraph. */
export class BoundedLexer extends Lexer {
  private depth = 0;

  constructor(
    private readonly source: string,
    options: MarkedOptions,
  ) {
    super(options);
  }

  override blockTokens(text: string, tokens?: Token[], isClipped?: boolean): TokensList {
    return this.deeper(text, () => super.blockTokens(text, tokens, isClipped) as TokensList);
  }

  override inlineTokens(text: string, tokens?: Token[]): Token[] {
    if (text.length > MOST_MARKS && text.split(MARK, MOST_MARKS + 2).length > MOST_MARKS + 1)
      this.refuse(text, `A paragraph can have at most ${numeral(MOST_MARKS)} of the marks * _ ~ \` [ and <.`);
    return this.deeper(text, () => super.inlineTokens(text, tokens));
  }

  private deeper<Result>(text: string, read: () => Result): Result {
    if (this.depth > DEEPEST)
      this.refuse(text, `Quotations, lists and emphasis can be nested at most ${DEEPEST} deep.`);
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }

  /** Marked keeps no lines, so this is the first that holds the part's own first line. */
  private refuse(part: string, reason: string): never {
    const at = this.source.indexOf(part.trimStart().split('\n', 1)[0].slice(0, 200));
    throw new InputError(reason, this.source.slice(0, Math.max(0, at)).split('\n').length);
  }
}
