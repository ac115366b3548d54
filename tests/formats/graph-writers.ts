// Writes a graph in each form that people bring. A graph here is { names, edges, isDirected }, with edges as [from, to, cost].

const csv = (text) => (/[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const string = (text) => JSON.stringify(text);
const xml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const lines = (...parts) => `${parts.flat().join('\n')}\n`;

const named = ({ names, edges }) => edges.map(([from, to, cost]) => [names[from], names[to], cost]);

/** The neighbours of a vertex with their costs. A two-way edge is under both its ends. */
function neighbours({ edges, isDirected }, cell) {
  const arcs = isDirected ? edges : [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
  return arcs.filter(([from]) => from === cell).map(([, to, cost]) => [to, cost]);
}

const lists = (graph, write) =>
  graph.names.map((name, cell) =>
    write(
      name,
      neighbours(graph, cell).map(([to, cost]) => [graph.names[to], cost]),
    ),
  );

const matrix = (graph, none) =>
  graph.names.map((_, row) => {
    const costs = new Map(neighbours(graph, row));
    return graph.names.map((_, col) => (col === row ? 0 : (costs.get(col) ?? none)));
  });

const arrow = ({ isDirected }) => (isDirected ? '->' : '--');

/**
 * `names` is what the form can hold: `any` text, single `words`, or the numbers from 0 or from 1. A form that is `plain`
 * has no sign of direction, and one with `edgesOnly` cannot name a vertex that has no edge.
 */
export const WRITERS = {
  'edges with spaces': {
    names: 'words',
    plain: true,
    edgesOnly: true,
    write: (graph) => lines(named(graph).map((edge) => edge.join(' '))),
  },
  'edges with a title and units': {
    names: 'words',
    edgesOnly: true,
    write: (graph) =>
      lines(
        'Footpaths, sheet 4',
        '',
        named(graph).map(([from, to, cost]) => `${from} ${graph.isDirected ? '→' : '–'} ${to}: ${cost} km`),
      ),
  },
  'CSV with an id and a type': {
    names: 'any',
    edgesOnly: true,
    write: (graph) =>
      lines(
        'Id,Source,Target,Type,Length (m)',
        named(graph).map(([from, to, cost], row) =>
          [row, csv(from), csv(to), graph.isDirected ? 'Directed' : 'Undirected', cost].join(),
        ),
      ),
  },
  'CSV from Finland': {
    names: 'any',
    plain: true,
    edgesOnly: true,
    options: { decimalMark: 'comma' },
    write: (graph) =>
      lines(
        'Mistä;Mihin;Matka',
        named(graph).map(([from, to, cost]) => `${csv(from)};${csv(to)};${String(cost).replace('.', ',')}`),
      ),
  },
  'counts on two lines': {
    names: 'from 0',
    plain: true,
    write: (graph) =>
      lines(
        graph.names.length,
        graph.edges.length,
        named(graph).map((edge) => edge.join(' ')),
      ),
  },
  'counts and a source': {
    names: 'from 1',
    plain: true,
    options: { firstLine: 'heading' },
    write: (graph) =>
      lines(
        `${graph.names.length} ${graph.edges.length} 1`,
        named(graph).map((edge) => edge.join(' ')),
      ),
  },
  'Python triples': {
    names: 'any',
    plain: true,
    write: (graph) =>
      lines(
        `nodes = [${graph.names.map(string).join(', ')}]`,
        'edges = [',
        named(graph).map(([from, to, cost]) => `    (${string(from)}, ${string(to)}, ${cost}),  # (a road`),
        ']',
      ),
  },
  NetworkX: {
    names: 'any',
    write: (graph) =>
      lines(
        'import networkx as nx',
        `G = nx.${graph.isDirected ? 'DiGraph' : 'Graph'}()`,
        `G.add_nodes_from(${string(graph.names)})`,
        named(graph).map(([from, to, cost]) => `G.add_edge(${string(from)}, ${string(to)}, weight=${cost})`),
        'print(nx.shortest_path(G, a, b))',
      ),
  },
  'Java with its own addEdge': {
    names: 'from 0',
    write: (graph) =>
      lines(
        'class Net {',
        '  void addEdge(int u, int v, double w) {',
        '    adj.get(u).add(new Arc(v, w));',
        graph.isDirected ? [] : '    adj.get(v).add(new Arc(u, w));',
        '  }',
        '  public static void main(String[] args) {',
        `    Net net = new Graph(${graph.names.length});`,
        named(graph).map((edge) => `    net.addEdge(${edge.join(', ')});`),
        '  }',
        '}',
      ),
  },
  'a dict in a program': {
    names: 'any',
    write: (graph) =>
      lines(
        'def search(graph, source):',
        '    """Costs from the source (Dijkstra."""',
        '    heap = [(0, source)]',
        "    best = {v: float('inf') for v in graph}",
        'roads = {',
        lists(
          graph,
          (name, all) =>
            `  ${string(name)}: {${all.map(([to, cost]) => `${string(to)}: ${cost}`).join(', ')}},`,
        ),
        '}',
      ),
  },
  assignments: {
    names: 'any',
    write: (graph) =>
      lines(
        'g = {}',
        lists(graph, (name, all) => [
          `g[${string(name)}] = {}`,
          ...all.map(([to, cost]) => `g[${string(name)}][${string(to)}] = ${cost}`),
        ]).flat(),
      ),
  },
  'lists of pairs in C++': {
    names: 'from 0',
    write: (graph) =>
      lines(
        'vector<vector<pair<int, double>>> adj = {',
        lists(graph, (_, all) => `  {${all.map((pair) => `{${pair.join(', ')}}`).join(', ')}},`),
        '};',
      ),
  },
  'lines of neighbours': {
    names: 'words',
    write: (graph) =>
      lines(lists(graph, (name, all) => `${name}: ${all.map(([to, cost]) => `${to} (${cost})`).join(', ')}`)),
  },
  'a matrix in a spreadsheet': {
    names: 'any',
    write: (graph) =>
      lines(
        ['', ...graph.names.map(csv)].join(),
        matrix(graph, '∞').map((row, cell) => [csv(graph.names[cell]), ...row].join()),
      ),
    isMatrix: true,
  },
  ...Object.fromEntries(
    [
      ['Java', 'double[][] w = new double[][] {', '{}', 'Integer.MAX_VALUE'],
      ['C', '#define INF 99999\nfloat w[N][N] = {', '{}', 'INF'],
      ['Python', 'w = [', '[]', "float('inf')"],
      ['JavaScript', 'const w = [', '[]', 'Infinity'],
    ].map(([language, opening, [open, close], none]) => [
      `a matrix in ${language}`,
      {
        names: 'from 0',
        isMatrix: true,
        write: (graph) =>
          lines(
            opening,
            matrix(graph, none).map((row) => `  ${open}${row.join(', ')}${close},`),
            close,
          ),
      },
    ]),
  ),
  'DOT with labels': {
    names: 'any',
    write: (graph) =>
      lines(
        `${graph.isDirected ? 'digraph' : 'graph'} {`,
        graph.names.map((name, cell) => `  n${cell} [label=${string(name)}]`),
        graph.edges.map(
          ([from, to, cost]) => `  { edge [xlabel="${cost} km"]; n${from} ${arrow(graph)} n${to} }`,
        ),
        '}',
      ),
  },
  Mermaid: {
    names: 'words',
    write: (graph) =>
      lines(
        'flowchart LR',
        graph.names.map((name, cell) => `  n${cell}((${name}))`),
        graph.edges.map(
          ([from, to, cost]) => `  n${from} ${graph.isDirected ? '-->' : '---'}|${cost}| n${to}`,
        ),
      ),
  },
  DIMACS: {
    names: 'from 1',
    write: (graph) =>
      lines(
        'c a test',
        `p sp ${graph.names.length} ${graph.edges.length}`,
        named(graph).map((edge) => `${graph.isDirected ? 'a' : 'e'} ${edge.join(' ')}`),
      ),
  },
  GraphML: {
    names: 'any',
    write: (graph) =>
      lines(
        '<graphml><key id="d0" for="edge" attr.name="weight"/>',
        `<graph edgedefault="${graph.isDirected ? '' : 'un'}directed">`,
        graph.names.map((name) => `<node id="${xml(name)}"/>`),
        named(graph).map(
          ([from, to, cost]) =>
            `<edge source="${xml(from)}" target="${xml(to)}"><data key="d0">${cost}</data></edge>`,
        ),
        '</graph></graphml>',
      ),
  },
  'node-link JSON': {
    names: 'any',
    write: (graph) =>
      JSON.stringify(
        {
          directed: graph.isDirected,
          nodes: graph.names.map((id) => ({ id })),
          links: named(graph).map(([source, target, weight]) => ({ source, target, weight })),
        },
        null,
        2,
      ),
  },
};
