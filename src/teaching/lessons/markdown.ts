import { Marked, Parser, type Token } from 'marked';
import { escaped } from '../../drawing/pens/markup';
import { InputError } from '../../formats/input-error';
import { termFor } from '../glossary';
import { BoundedLexer } from './bounded-lexer';

/** Any other link, such as javascript:, stays text. */
const SAFE_LINK = /^(https?:\/\/|#\/)/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/** Raw HTML stays text, and with no images nothing is ever fetched. */
function createMarked(linksTerms: boolean): Marked {
  return new Marked({
    tokenizer: {
      html: () => undefined,
      tag: () => undefined,
      url: () => undefined,
      del: (text) => (text.startsWith('~~') ? false : undefined),
    },
    renderer: {
      image: ({ raw }) => escaped(raw),
      checkbox: ({ raw }) => raw,
      link({ href, raw, tokens }) {
        if (!SAFE_LINK.test(href)) return escaped(raw);
        const attributes = href.startsWith('#') ? '' : ' target="_blank" rel="noopener noreferrer"';
        return `<a href="${escaped(href)}"${attributes}>${Parser.parseInline(tokens, inline.defaults)}</a>`;
      },
      strong({ text }) {
        const term = linksTerms && termFor(text);
        return term ? `<a class="term strong" href="#/glossary/${term.id}">${text}</a>` : false;
      },
    },
  });
}

// A glossary term in bold becomes a link, except in inline text, which may be inside a button.
const blocks = createMarked(true);
const inline = createMarked(false);

/** Code is left alone. A quote is an opening one if it follows a space or a bracket. */
function withCurlyQuotes(html: string): string {
  return html.replace(
    /<code[^]*?<\/code>|([\s([]|<(?:p|li|t[dh])>|)((?:<\w+>)*)(&quot;|&#39;)/g,
    (whole, before: string, tags: string, quote: string | undefined, offset: number) => {
      if (!quote) return whole;
      return `${before}${tags}${(quote === '&quot;' ? '”“' : '’‘')[Number(before !== '' || offset === 0)]}`;
    },
  );
}

/** It throws an InputError for Markdown that is past a limit. */
export const blocksOf = (text: string): Token[] => new BoundedLexer(text, blocks.defaults).lex(text);

/** Markdown that is past a limit is shown as it was typed. */
function rendered(text: string, render: () => string): string {
  try {
    return withCurlyQuotes(render());
  } catch (error) {
    if (error instanceof InputError) return escaped(text);
    throw error;
  }
}

export const toHtml = (text: string): string =>
  rendered(text, () => Parser.parse(blocksOf(text), blocks.defaults));
export const lineToHtml = (text: string): string =>
  rendered(text, () =>
    Parser.parseInline(new BoundedLexer(text, inline.defaults).inlineTokens(text), inline.defaults),
  );

/** One line of Markdown without its marks, for a tab's title or a spoken label. */
export function plainText(text: string): string {
  return lineToHtml(text)
    .replace(/<[^>]*>/g, '')
    .replace(
      /&(#\d{1,5}|\w+);/g,
      (whole, name: string) =>
        ENTITIES[name] ?? (name.startsWith('#') ? String.fromCharCode(Number(name.slice(1))) : whole),
    );
}
