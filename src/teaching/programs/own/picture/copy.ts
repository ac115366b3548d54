// Deep copies of traced values, which is what the readers of shapes take.
import type { Data, TraceValue } from '../../protocol';
import { asMade, entriesOf, membersOf, type Container, type Trace } from '../../trace';

const MAX_DEPTH = 4;
const CUT = { text: '…' };

/** `replace` may give something else to stand for a container. */
export function copyOf(
  trace: Trace,
  value: TraceValue,
  replace?: (container: Container, depth: number) => Data | undefined,
  depth = 0,
): Data {
  const found = trace.containerOf(value);
  if (!found) return value as Data;
  const replaced = replace?.(found, depth);
  if (replaced !== undefined) return replaced;
  if (depth === MAX_DEPTH) return CUT;
  const copy = (part: TraceValue): Data => copyOf(trace, part, replace, depth + 1);
  const container = found.type === 'tuple' ? asMade(found) : found;
  const { kind, type } = container;
  if (kind === 'list' || kind === 'set') return { kind, type, items: membersOf(container).map(copy) };
  return {
    kind: kind === 'dict' ? kind : 'object',
    type,
    entries: entriesOf(container).map(([key, part]) => [copy(key), copy(part)]),
  };
}

/** A trace keeps only the beginning of a long text. The rest is looked for in the input and in the source. */
export function wholeText(text: string, input: string, source: string): string {
  if (!text.endsWith('…')) return text;
  const beginning = text.slice(0, -1);
  const end = beginning.includes('\n') ? /$/ : /\n|$/;
  const places: [string, RegExp][] = [
    [input, end],
    [source, beginning.includes('\n') ? /"""|'''|`/ : /["'`\n]/],
  ];
  for (const [whole, ending] of places) {
    const [, ...after] = whole.replace(/\r/g, '').split(beginning);
    const rest = after.join(beginning);
    if (after.length > 0) return beginning + rest.slice(0, rest.search(ending));
  }
  return text;
}
