// A graph that a program builds by calls such as addEdge(0, 1, 4).
import { quoted } from '../fields';
import { asInputError, InputError } from '../input-error';
import type { Bracket } from '../text/brackets';
import { literalOf, type Literal } from '../text/literal';
import { directionInWords } from './direction';
import { isNumber } from './fields';
import type { GraphText } from './graph-text';
import type { ListedEdge, Listing, Way } from './listing';
import { SEVERAL_GRAPHS, type Program } from './program';
import { namesIn, textOf } from './program-values';

const ADDS_EDGES =
  /\b((?:add|insert|create|set|put|make)\w*?(?:edge|arc|link|road|connection|neighbou?r|destination)s?(?:_from)?|connect|link|\w*Edge)(?:<.*>)?\s*$/i;
const ADDS_VERTICES = /\b(?:add|insert)_?(?:node|vertex|vertice)s?(?:_from)?\s*$/i;

const isConstant = (node: Literal): boolean =>
  node.kind === 'text' && (node.isQuoted === true || isNumber(node.text));

/** Undefined where the brackets hold code. */
function argumentsOf(bracket: Bracket): Literal[] | undefined {
  try {
    const literal = literalOf(bracket);
    return literal.kind === 'list' ? literal.items : undefined;
  } catch (error) {
    asInputError(error);
  }
}

function wayOf(callee: string): Way | undefined {
  if (/undirected|bi_?dir|two_?way/i.test(callee)) return 'both';
  return /directed|arcs?$|one_?way/i.test(callee) ? 'one' : undefined;
}

interface Call {
  callee: string;
  args: Literal[];
  line: number;
  /** The variable whose method is called. */
  owner?: string;
  /** Whether that variable is the edge's first vertex. */
  isOwned?: boolean;
}

/** A call for each edge. One that takes a list of edges, as NetworkX has, counts as many. */
function edgeCallsIn({ brackets }: Program): Call[] {
  const calls = brackets.flatMap((bracket): Call[] => {
    const callee = bracket.sign === '(' ? ADDS_EDGES.exec(bracket.before.slice(-60))?.[1] : undefined;
    const args =
      callee && !/\b(def|function|void|remove\w*|has\w*|get\w*|del\w*)\s*\w*$/i.test(bracket.before)
        ? argumentsOf(bracket)
        : undefined;
    if (!callee || !args) return [];
    const [list] = args;
    if (list?.kind === 'list' && list.items.every((item) => item.kind === 'list'))
      return list.items.map((item) => ({ callee, args: item.items, line: item.line }));
    if (list?.kind === 'list' && args.length === 1) return [];
    // A plain function takes the graph first.
    const takesGraph = args.length > 2 && !isConstant(list) && (isConstant(args[1]) || args.length > 3);
    const owner = /(\w+)(?:\.|->)\w+\s*$/.exec(bracket.before.slice(-80))?.[1];
    return [{ callee, args: args.slice(Number(takesGraph)), line: bracket.line, owner }];
  });
  // In a.addNeighbour(b, 10), the edge begins at the owner.
  const owned = calls.filter(
    ({ owner, args }) =>
      owner &&
      !/^(self|this)$/.test(owner) &&
      args[0]?.kind === 'text' &&
      !isConstant(args[0]) &&
      args.length <= 2 &&
      args.slice(1).every(isConstant),
  );
  if (owned.length > 1)
    return owned.map(({ callee, owner = '', args, line }) => ({
      callee,
      args: [{ kind: 'text', text: owner, line }, ...args],
      line,
      isOwned: true,
    }));
  const named = calls.filter(
    ({ args }) =>
      args.length > 1 &&
      args
        .slice(0, 2)
        .every((arg) => arg.kind === 'text' && (arg.isQuoted || /^[\p{L}\p{N}_]+$/u.test(arg.text))),
  );
  const constant = named.filter(({ args }) => args.slice(0, 2).every(isConstant));
  if (constant.length > 0) return constant;
  // The vertices may be variables. Those of a loop or a definition make only one pair.
  const pairs = new Set(named.map(({ args }) => args.slice(0, 2).map(textOf).sort().join()));
  return pairs.size > 2 || (pairs.size > 1 && named.every(({ args }) => args[2] && isConstant(args[2])))
    ? named
    : [];
}

export const hasEdgeCalls = ({ program }: GraphText): boolean =>
  program !== undefined && edgeCallsIn(program).length > 0;

/** Looks at whether the program's own function stores an edge under one of its ends, or under both. */
function readDefinition(callee: string, { code }: Program, listing: Listing): void {
  const header = new RegExp(
    String.raw`^([ \t]*)(?:[\w:<>&*]+ +)*(?:\w+::)?${callee}\s*\([^)]*\)[^;\n]*(?::|\s*\{).*\n?`,
    'm',
  ).exec(code);
  if (!header) return;
  const rest = code.slice(header.index + header[0].length);
  const end = rest.search(new RegExp(String.raw`^[ \t]{0,${header[1].length}}[^\s{]`, 'm'));
  const body = header[0] + rest.slice(0, end < 0 ? undefined : end);
  const stores = body.matchAll(
    /(?:\[|\.(?:get|at|setdefault)\()(\w+)(?:,[^)]*)?[\])](?:\[\w+\]\s*=[^=]|\.(?:\w+\.)?(?:append|push|add|emplace|put|set|insert))/g,
  );
  const ends = new Set(Array.from(stores, ([, end]) => end));
  if (ends.size > 1 && /\bif\b.*(direct|both|way)/i.test(body))
    listing.doubtAboutDirection = `Whether ${callee} adds the way back depends on a setting, so the edges could be one-way or two-way.`;
  else if (ends.size > 0)
    listing.direction = {
      isDirected: ends.size === 1,
      why: `since ${callee} ${ends.size === 1 ? 'does not add' : 'also adds'} the way back`,
    };
}

function edgeOf({ callee, args, line }: Call, program: Program): ListedEdge {
  const [from, to, ...rest] = args;
  const isSetting = (arg: Literal): boolean =>
    arg.kind === 'dict' &&
    [...arg.entries.values()].every(({ value }) => value.kind !== 'text' || !isNumber(value.text));
  const [cost, extra] = rest.filter((arg) => !isSetting(arg));
  if (extra) throw new InputError(`${quoted(callee)} is given more than two vertices and a cost.`, line);
  return {
    from: textOf(from),
    to: textOf(to),
    cost: cost && program.constant(textOf(cost)),
    line,
    way: wayOf(callee),
  };
}

export function readEdgeCalls(text: GraphText, listing: Listing): void {
  const { program, options } = text;
  if (!program) return;
  const calls = edgeCallsIn(program);
  if (!options.isVersion1 && program.hasGraphBeside(calls.map(({ line }) => line)))
    throw new InputError(SEVERAL_GRAPHS, calls[0].line);
  for (const bracket of options.isVersion1
    ? []
    : program.brackets.filter(({ before }) => ADDS_VERTICES.test(before.slice(-30)))) {
    const [first] = argumentsOf(bracket) ?? [];
    const names = first && isConstant(first) ? [textOf(first)] : first ? namesIn(first) : [];
    for (const name of names) listing.declare(name, bracket.line);
  }
  const edges = calls.map((call) => edgeOf(call, program));
  for (const edge of edges) listing.edge(edge);
  program.addCountedVertices(listing);

  listing.replacesEdges = /\b(nx|networkx)\.(Di)?Graph\b/.test(program.code);
  listing.direction = program.direction;
  listing.isByVertex = calls[0].isOwned === true;
  // Two graphs in one program would be mixed up.
  const other = calls.find(({ owner }) => owner && calls[0].owner && owner !== calls[0].owner);
  if (other && !options.isVersion1) throw new InputError(SEVERAL_GRAPHS, other.line);
  const plain = calls.find(({ callee }) => !wayOf(callee));
  if (!listing.direction && plain) readDefinition(plain.callee, program, listing);
  if (!listing.doubtAboutDirection) listing.direction ??= directionInWords(text.text);
  if (edges.some(({ way }) => way === 'one'))
    listing.direction = { isDirected: true, why: 'as the calls say' };
  else if (plain && edges.some(({ way }) => way === 'both'))
    listing.doubtAboutDirection ??= `Some calls add two-way edges, so those of ${plain.callee} could be one-way.`;
}
