import { listed } from '../../algorithms/words';
import { quoted } from '../../formats/fields';
import { InputError, type Sourced } from '../../formats/input-error';
import { blocksOf } from './markdown';

const BLOCK_NAMES = ['stop', 'maze', 'graph', 'mask', 'ask', 'task', 'aside'] as const;
type BlockName = (typeof BLOCK_NAMES)[number];
/** Fences that are shown as code. Any other name is likely a slip. */
const CODE_NAMES = ['', 'text', 'js', 'ts', 'javascript', 'typescript', 'python', 'java', 'c', 'cpp'];

/** A stop as it stands in the file: a heading, fenced blocks, and the prose around them. */
export interface Section {
  title: Sourced;
  prose: Sourced;
  /** `argument` is what follows the block's name on its opening line. */
  blocks: Partial<Record<BlockName, Sourced & { argument: string }>>;
}

export function splitLesson(source: string): { frontMatter: Sourced; sections: Section[] } {
  const lines = source
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n|\r|\n/);
  const isRule = (line: string): boolean => line.trimEnd() === '---';
  const opening = lines.findIndex((line) => line.trim() !== '');
  if (!isRule(lines[opening] ?? '')) {
    throw new InputError(
      'A lesson begins with its version and title, between two lines of ---.',
      Math.max(1, opening + 1),
    );
  }
  const closing = lines.findIndex((line, index) => index > opening && isRule(line));
  if (closing < 0)
    throw new InputError('The front matter that begins here needs a closing line of ---.', opening + 1);
  const frontMatter = { text: lines.slice(opening + 1, closing).join('\n'), line: opening + 2 };
  // What has been read is blanked rather than cut out, so that the rest keeps its line numbers.
  lines.fill('', 0, closing + 1);
  return { frontMatter, sections: sectionsOf(lines) };
}

/** A heading or a block's first line that was mistyped, and so is the cause of a fault further down. */
function slipIn(lines: readonly string[], from: number, to: number): InputError | undefined {
  for (let index = from; index < to; index++) {
    if (/^##[^#\s]/.test(lines[index]))
      return new InputError('A stop’s title needs a space after the ##.', index + 1);
    if (/^`{1,2}\w+\s*$/.test(lines[index]))
      return new InputError('A block begins with three backticks.', index + 1);
  }
}

function sectionsOf(lines: string[]): Section[] {
  const sections: Omit<Section, 'prose'>[] = [];
  let next = 0;
  blocksOf(lines.join('\n')).forEach((token) => {
    const first = next;
    const end = first + token.raw.trimEnd().split('\n').length;
    next += token.raw.split('\n').length - 1;
    if (token.type === 'space' || token.type === 'def') return;
    if (token.type === 'heading' && token.depth === 2) {
      sections.push({ title: { text: token.text, line: first + 1 }, blocks: {} });
      lines.fill('', first, end);
      return;
    }
    const section = sections.at(-1);
    if (!section)
      throw (
        slipIn(lines, first, first + 1) ??
        new InputError('This stands before the first stop. A stop begins with "## Its title".', first + 1)
      );
    if (token.type !== 'code' || token.codeBlockStyle === 'indented') return;
    const content = token.text && `${token.text}\n`;
    const markup = /[`~]+/.exec(token.raw)?.[0];

    if (end - first < 2 || !/^\s*(`{3,}|~{3,})\s*$/.test(lines[end - 1]) || /^(## |```\w)/m.test(content)) {
      throw (
        slipIn(lines, section.title.line, first) ??
        new InputError(`The block that begins here needs a closing line of ${markup}.`, first + 1)
      );
    }
    const [word, ...argument] = (token.lang ?? '').trim().split(/\s+/);
    if (CODE_NAMES.includes(word)) return;
    const name = BLOCK_NAMES.find((known) => known === word);
    if (!name)
      throw new InputError(
        `A block is called ${listed([...BLOCK_NAMES, 'text'], 'or')}, not ${quoted(word)}.`,
        first + 1,
      );
    if (section.blocks[name])
      throw (
        slipIn(lines, section.title.line, first) ??
        new InputError(`A stop can have only one ${name} block.`, first + 1)
      );
    section.blocks[name] = { text: content, line: first + 2, argument: argument.join(' ') };
    lines.fill('', first, end);
  });

  return sections.map((section, index) => {
    const { line } = section.title;
    const text = lines.slice(line, sections[index + 1]?.title.line).join('\n');
    return { ...section, prose: { text, line: line + 1 } };
  });
}
