import MarkdownIt from 'markdown-it';

/** Raw HTML stays text, and with no images nothing is ever fetched. */
export const markdown = new MarkdownIt({ html: false, typographer: true }).disable(['image', 'replacements']);

// Any other link, a script above all, stays text too.
markdown.validateLink = (url) => /^(https?:\/\/|#\/)/i.test(url);

markdown.renderer.rules.link_open = (tokens, index, options, _env, renderer) => {
  const link = tokens[index];
  if (!String(link.attrGet('href')).startsWith('#')) {
    link.attrSet('target', '_blank');
    link.attrSet('rel', 'noopener noreferrer');
  }
  return renderer.renderToken(tokens, index, options);
};

/** One line of Markdown without its marks, for a tab's title or a spoken label. */
export function plainText(text: string): string {
  return (markdown.parseInline(text, {})[0].children ?? []).map(({ content }) => content).join('');
}
