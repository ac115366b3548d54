// Finds the brackets and strings in Python, JSON or a C-like language. It never throws on a bad
// text, since a maze may be inside a whole program, or not be a program at all.
import type { Line } from './lines';

/** What stands between two commas. */
export interface Item {
  line: number;
  /** The text before a colon. */
  key?: string;
  /** As it is written, but for comments and inner brackets. */
  text: string;
  bracket?: Bracket;
}

export interface Bracket {
  sign: string;
  offset: number;
  /** The offset just past its closing sign, or Infinity if it has none. */
  end: number;
  line: number;
  parent?: Bracket;
  items: Item[];
  /** The sign or the words before it, such as a colon or a function's name. */
  before: string;
  /** Whether it closes on its own line, with no bracket inside. */
  isFlatLine: boolean;
}

export interface Code {
  /** The closed brackets, in the order in which they close. */
  brackets: Bracket[];
  /** Without their quotes. */
  strings: Line[];
  /** The brackets that never close, outermost first. */
  unclosed: Bracket[];
}

export const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;

/** An apostrophe in a name, as in O'Hare. After b, f, r or u it may open a prefixed string instead. */
const APOSTROPHE = String.raw`[^\Wbfru]'(?=\w)`;
const TOKEN = String.raw`${APOSTROPHE}|${STRING}|/\*.*?\*/|#|//|[[\]{}(),:\n]`;
const NEXT_BRACKET = /[[\]{}()\n]/g;
const CLOSERS: Record<string, string | undefined> = { '[': ']', '{': '}', '(': ')' };
/** More than the largest graph needs. A text with more is a drawing whose tiles are brackets. */
const MAX_BRACKETS = 500_000;

const noCode = (): Code => ({ brackets: [], strings: [], unclosed: [] });

class BracketParser {
  private readonly code: Code = noCode();
  private readonly open = this.code.unclosed;
  private line = 1;
  /** The last token that is neither a space nor a comment. */
  private previous = '';

  constructor(private readonly text: string) {}

  parse(): Code {
    const { text, code, open } = this;
    const tokens = new RegExp(TOKEN, 'g');
    let end = 0;
    for (let match; (match = tokens.exec(text));) {
      const { 0: token, index } = match;
      if (index > end) this.addText(text.slice(end, index));
      // Where a comment would swallow the closing bracket, # is a tile, as in [#, ., #].
      if ((token === '#' || token === '//') && !open.at(-1)?.isFlatLine)
        tokens.lastIndex = this.endOfLine(index);
      else this.take(token, index);
      end = tokens.lastIndex;
      if (code.brackets.length + open.length > MAX_BRACKETS) return noCode();
    }
    return code;
  }

  private get item(): Item | undefined {
    return this.open.at(-1)?.items.at(-1);
  }

  private endOfLine(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }

  private take(token: string, offset: number): void {
    const { item } = this;
    if (token === '\n' || token.startsWith('/*')) {
      if (token === '\n') this.line++;
      return this.addText(' ');
    }
    if (token in CLOSERS) this.openBracket(token, offset);
    else if (']})'.includes(token)) this.closeBracket(offset);
    else if (token === ',') this.open.at(-1)?.items.push({ line: this.line, text: '' });
    else if (token === ':' && item && item.key === undefined && !item.bracket) {
      item.key = item.text;
      item.text = '';
    } else {
      if (/^["']/.test(token)) this.code.strings.push({ text: token.slice(1, -1), number: this.line });
      this.addText(token);
    }
    this.previous = token;
  }

  private addText(text: string): void {
    const { item } = this;
    const isBlank = text.trim() === '';
    if (!isBlank) this.previous = text;
    if (!item || (isBlank && item.text === '')) return;
    if (item.text === '' && item.key === undefined && !item.bracket) item.line = this.line;
    item.text += text;
  }

  private openBracket(sign: string, offset: number): void {
    const { item, line } = this;
    NEXT_BRACKET.lastIndex = offset + 1;
    const bracket = {
      sign,
      offset,
      end: Infinity,
      line,
      parent: this.open.at(-1),
      items: [{ line, text: '' }],
      before: this.previous,
      isFlatLine: NEXT_BRACKET.exec(this.text)?.[0] === CLOSERS[sign],
    };
    // NumPy prints no commas between rows.
    if (item?.bracket && item.text === '') bracket.parent?.items.push({ line, text: '', bracket });
    else if (item) item.bracket = bracket;
    this.open.push(bracket);
  }

  private closeBracket(offset: number): void {
    const bracket = this.open.pop();
    if (!bracket) return;
    bracket.end = offset + 1;
    this.code.brackets.push(bracket);
  }
}

export function parseBrackets(text: string): Code {
  if (!/[[\]{}()"'‘“]/.test(text)) return noCode();
  // A word processor curls the quotes.
  return new BracketParser(text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"')).parse();
}
