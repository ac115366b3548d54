import { EVENT_ID, getScalarValue, parseEvents, YAMLException, type Event } from 'js-yaml';
import { InputError } from '../formats/input-error';
import type { Sourced } from './lesson';

export const QUOTING_HINT =
  'If the text has a colon in it or begins with a sign such as { or *, put it in "quotes".';

/** A piece of YAML with its line. Every scalar stays text, so that "no" and "1e3" are what was typed. */
export type YamlNode = { line: number } & (
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: YamlNode[] }
  | { kind: 'map'; entries: Map<string, YamlEntry> }
  | { kind: 'alias' }
);

/** A value, with the line of its name. */
export interface YamlEntry {
  value: YamlNode;
  line: number;
}

function eventsOf({ text, line }: Sourced): Event[] {
  try {
    return parseEvents(text, {});
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // An unclosed quote or bracket is noticed only past the last line.
    const linesBefore = Math.min(error.mark?.line ?? 0, text.trimEnd().split('\n').length - 1);
    throw new InputError(`This is not YAML: ${error.reason}. ${QUOTING_HINT}`, line + linesBefore);
  }
}

/** Null where there are only comments and blank lines. */
export function readYaml(source: Sourced): YamlNode | null {
  const events = eventsOf(source);
  let next = 0;
  let offset = 0;
  let line = source.line;

  /** Events come in the order of the text. An empty value has no offset, and takes the line before it. */
  function lineAt(target: number): number {
    for (; offset < target; offset++) if (source.text[offset] === '\n') line++;
    return line;
  }

  function readItems(): YamlNode[] {
    const items: YamlNode[] = [];
    while (events[next].type !== EVENT_ID.POP) items.push(readNode());
    next++;
    return items;
  }

  function readNode(): YamlNode {
    const event = events[next++];
    switch (event.type) {
      case EVENT_ID.SCALAR:
        return { kind: 'text', line: lineAt(event.valueStart), text: getScalarValue(source.text, event) };
      case EVENT_ID.SEQUENCE:
        return { kind: 'list', line: lineAt(event.start), items: readItems() };
      case EVENT_ID.MAPPING:
        return { kind: 'map', line: lineAt(event.start), entries: entriesOf(readItems()) };
      case EVENT_ID.ALIAS:
        return { kind: 'alias', line: lineAt(event.anchorStart) };
      default:
        // A document, which holds one node.
        return readItems()[0];
    }
  }

  if (events.length === 0) return null;
  const root = readNode();
  if (next < events.length) throw new InputError('A line of --- cannot divide settings.', readNode().line);
  return root;
}

/** Names and values come by turns. */
function entriesOf(nodes: YamlNode[]): Map<string, YamlEntry> {
  const entries = new Map<string, YamlEntry>();
  for (let index = 0; index < nodes.length; index += 2) {
    const name = nodes[index];
    if (name.kind !== 'text') throw new InputError(`A name must be plain text. ${QUOTING_HINT}`, name.line);
    if (entries.has(name.text)) throw new InputError('This setting is given twice.', name.line);
    entries.set(name.text, { value: nodes[index + 1], line: name.line });
  }
  return entries;
}
