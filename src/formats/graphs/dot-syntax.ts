// DOT's statements as plain data, each with its line.
import type { LRLanguage } from '@codemirror/language';
import { dot } from '@viz-js/lang-dot';
import { bisectRight } from 'd3-array';
import { quoted } from '../fields';
import { InputError } from '../input-error';

export type Attributes = ReadonlyMap<string, string>;
export interface DotNode {
  kind: 'node';
  name: string;
  attributes: Attributes;
  line: number;
}
export interface DotSubgraph {
  kind: 'subgraph';
  statements: DotStatement[];
}
/** A chain, such as A -- B -- {C D}. */
export interface DotEdges {
  kind: 'edges';
  ends: (DotNode | DotSubgraph)[];
  attributes: Attributes;
  line: number;
}
export type DotStatement = DotNode | DotSubgraph | DotEdges;

const DEEPEST = 100;
const TOO_DEEP = `Subgraphs can be nested at most ${DEEPEST} deep.`;
const NONE: Attributes = new Map();

// Strict, so that it stops at the first fault.
const PARSER = (dot().language as LRLanguage).parser.configure({ strict: true });
type SyntaxNode = ReturnType<typeof PARSER.parse>['topNode'];

function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

class DotText {
  private readonly lineStarts: number[];

  constructor(private readonly text: string) {
    this.lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  parse(): SyntaxNode {
    // The parser would split a name such as 1a in two. It gives only positions, so a stand-in of that length will do.
    const masked = this.text.replace(/[\d.]+([\p{L}_$])?/gu, (word, letter?: string) =>
      letter ? '_'.repeat(word.length) : word,
    );
    try {
      return PARSER.parse(masked).topNode;
    } catch (error) {
      throw this.faultAt(Number(/\d+/.exec(String(error))?.[0] ?? 0));
    }
  }

  statementsIn(body: SyntaxNode | null, depth: number): DotStatement[] {
    if (body && depth > DEEPEST) throw new InputError(TOO_DEEP, this.lineAt(body.from));
    return childrenOf(body).flatMap((node): DotStatement[] => {
      if (node.name === 'Subgraph') return this.endsIn([node], depth);
      if (node.name !== 'SimpleStatement' && node.name !== 'EdgeStatement') return [];
      const attributes = this.attributesOf(node);
      if (node.name === 'SimpleStatement') return this.endsIn(childrenOf(node), depth, attributes);
      return [
        {
          kind: 'edges',
          ends: this.endsIn(childrenOf(node), depth),
          attributes,
          line: this.lineAt(node.from),
        },
      ];
    });
  }

  private endsIn(nodes: readonly SyntaxNode[], depth: number, attributes = NONE): DotEdges['ends'] {
    return nodes.flatMap((node): DotEdges['ends'] => {
      if (node.name === 'Node')
        return [
          { kind: 'node', name: this.wordOf(node.firstChild), attributes, line: this.lineAt(node.from) },
        ];
      if (node.name === 'NodeList')
        return [{ kind: 'subgraph', statements: this.endsIn(childrenOf(node), depth, attributes) }];
      if (node.name === 'Subgraph')
        return [{ kind: 'subgraph', statements: this.statementsIn(node.getChild('Body'), depth + 1) }];
      return [];
    });
  }

  private attributesOf(statement: SyntaxNode): Attributes {
    const all = statement.getChildren('Attributes').flatMap((list) => list.getChildren('Attribute'));
    const part = (attribute: SyntaxNode, name: string): string =>
      this.wordOf(attribute.getChild(name)?.firstChild);
    return new Map(all.map((each) => [part(each, 'AttributeName'), part(each, 'AttributeValue')]));
  }

  private wordOf(node?: SyntaxNode | null): string {
    if (!node) return '';
    const text = this.text.slice(node.from, node.to);
    if (node.name === 'ConcatString')
      return node
        .getChildren('String')
        .map((part) => this.wordOf(part))
        .join('');
    if (node.name === 'HTMLString') return text.slice(1, -1);
    if (node.name !== 'String') return text;
    return text
      .slice(1, -1)
      .replace(/\\[^]/g, (pair) => (pair === '\\"' ? '"' : pair === '\\\n' ? '' : pair));
  }

  private faultAt(offset: number): InputError {
    const rest = this.text.slice(offset).trimStart();
    const line = this.lineAt(rest ? this.text.length - rest.length : this.text.trimEnd().length);
    // The parser has a limit of its own, further down.
    const count = (brace: string): number => this.text.slice(0, offset).split(brace).length;
    if (count('{') - count('}') > DEEPEST) return new InputError(TOO_DEEP, line);
    if (!rest) return new InputError('This DOT is cut short.', line);
    if (/^(strict\s+)?(di)?graph\b[^{=[\n]*\s*\{/i.test(rest.slice(0, 200)))
      return new InputError('There is more than one graph here. Give one at a time.', line);
    return new InputError(`In this DOT, ${quoted(/\w+|\S/u.exec(rest)?.[0] ?? '')} is out of place.`, line);
  }

  private lineAt(offset: number): number {
    return bisectRight(this.lineStarts, offset);
  }
}

/** It throws an InputError. Statements that set defaults are left out. */
export function parseDot(text: string): { isDirected: boolean; statements: DotStatement[] } {
  const source = new DotText(text);
  const graph = source.parse();
  return {
    isDirected: !!graph.getChild('Header')?.getChild('Graphtype')?.getChild('digraph'),
    statements: source.statementsIn(graph.getChild('Body'), 0),
  };
}
