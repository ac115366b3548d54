// What learners' names for their variables usually mean.

export const NAMES = {
  current: /^(cur|cell$|node$|here|pos|vertex|u$|at$)/i,
  start: /^(start|source|src|begin|origin|entrance|entry|from$)/i,
  goal: /^(goal|end(?![a-df-hk-oqs-w])|target|dest|dst|finish|exit|to$)/i,
  vertex:
    /^([uv]|at|to|nb|nbr|nei|nxt|next|cur|curr|current|here|top|front|child|other|value|item|id|state|.*(node|vertex|city|cell|room)|neighbou?r|start|source|src|goal|end|target|dest|destination|dst)$/i,
  waiting: /queue|stack|front|open|fringe|heap|todo|waiting|layer|level|active|pending|to_?visit|^[pd]?q$/i,
  nextLayer: /^(next|nxt)/i,
  visited: /^(is_?)?(vis|seen|explored|closed|done|marked|used|settled|discovered|reached|spt)/i,
  parent: /^_?(parent|prev|pred|came_?from|from$|back$|via$|par$|father)/i,
  path: /path|route|trail|walk|^run$/i,
  /** A route, or perhaps only the order of visits. */
  answer: /^(return|res|ans|sol|out|found|best|cells)|result/i,
  choices: /neigh|around|adj|option|choice|cand|nbr|children|^fresh|^new/i,
  /** Of a function. */
  listsNeighbours: /neigh|around|adj|succ|child|(valid|get|next|possible)_?moves|options/i,
  everything: /^(un|remain|cells|all|nodes|vert)/i,
  rating: /^f($|_|[A-Z])|^h($|_|[A-Z])|prior|heur|estim/,
  /** Pairs of numbers that are no places. */
  moves: /^(dir|delta|offset|jump|size|shape|dim)|_dirs?$|directions?$|^(moves?|steps?|d|d[rcxyijz]s?)$/i,
};
