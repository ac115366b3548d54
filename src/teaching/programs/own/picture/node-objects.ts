// Vertices that are objects, each with a name and a list of its neighbours.
import type { Data, Scalar, TraceValue } from '../../protocol';
import { asMade, entriesOf, membersOf, type Container, type Trace } from '../../trace';
import { copyOf } from './copy';

const NAME_FIELD = /^_?(name|id|key|label|val|value|data|city)$/i;
const NEIGHBOURS_FIELD = /neigh|adj|edges|links|children|connect|friends|roads|exits/i;

export interface NodeObject {
  name: Scalar;
  neighbours: TraceValue;
}

export function nodeObjectIn(trace: Trace, container: Container): NodeObject | undefined {
  if (container.kind !== 'object' && container.type !== 'Object') return undefined;
  const fields = entriesOf(asMade(container));
  const name = fields.find(
    ([key, value]) => NAME_FIELD.test(String(key)) && ['string', 'number'].includes(typeof value),
  );
  const list =
    name && fields.find(([key, value]) => NEIGHBOURS_FIELD.test(String(key)) && trace.containerOf(value));
  return name && list && { name: name[1] as Scalar, neighbours: list[1] };
}

/** The nodes that can be reached from a node or a collection of them, and the same graph as a table of neighbours. */
export function nodeGraphIn(trace: Trace, root: Container): { nodes: Container[]; table: Data } | undefined {
  const found = new Map<Container, NodeObject>();
  const nameOf = (container?: Container): Data | undefined => {
    const node = container && nodeObjectIn(trace, container);
    if (node) found.set(container, node);
    return node?.name;
  };
  if (nameOf(root) === undefined) for (const member of membersOf(root)) nameOf(trace.containerOf(member));
  const entries: [Data, Data][] = [];
  // The map grows as neighbours are met.
  for (const { name, neighbours } of found.values()) entries.push([name, copyOf(trace, neighbours, nameOf)]);
  return found.size > 1
    ? { nodes: [...found.keys()], table: { kind: 'dict', type: 'dict', entries } }
    : undefined;
}
