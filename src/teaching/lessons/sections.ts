import { listed } from '../../algorithms/words';
import { quoted } from '../../formats/fields';
import { InputError } from '../../formats/input-error';
import type { Sourced } from './lesson';
import { markdown } from './markdown';

const BLOCK_NAMES = ['stop', 'maze', 'ask', 'task', 'aside'] as const;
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

function sectionsOf(lines: string[]): Section[] {
  const sections: Omit<Section, 'prose'>[] = [];
  const tokens = markdown.parse(lines.join('\n'), {});
  tokens.forEach(({ type, tag, level, map, info, content, markup }, index) => {
    if (level > 0 || !map) return;
    const [first, end] = map;
    if (type === 'heading_open' && tag === 'h2') {
      sections.push({ title: { text: tokens[index + 1].content, line: first + 1 }, blocks: {} });
      lines.fill('', first, end);
      return;
    }
    const section = sections.at(-1);
    if (!section)
      throw new InputError(
        'This stands before the first stop. A stop begins with "## Its title".',
        first + 1,
      );
    if (type !== 'fence') return;

    if (end - first < 2 || !/^\s*(`{3,}|~{3,})\s*$/.test(lines[end - 1]) || /^(## |```\w)/m.test(content)) {
      throw new InputError(`The block that begins here needs a closing line of ${markup}.`, first + 1);
    }
    const [word, ...argument] = info.trim().split(/\s+/);
    if (CODE_NAMES.includes(word)) return;
    const name = BLOCK_NAMES.find((known) => known === word);
    if (!name)
      throw new InputError(
        `A block is called ${listed([...BLOCK_NAMES, 'text'], 'or')}, not ${quoted(word)}.`,
        first + 1,
      );
    if (section.blocks[name]) throw new InputError(`A stop can have only one ${name} block.`, first + 1);
    section.blocks[name] = { text: content, line: first + 2, argument: argument.join(' ') };
    lines.fill('', first, end);
  });

  return sections.map((section, index) => {
    const { line } = section.title;
    const text = lines.slice(line, sections[index + 1]?.title.line).join('\n');
    return { ...section, prose: { text, line: line + 1 } };
  });
}
