// Graphs of our own, as a user would paste them.

import { readGraph, type GraphForm } from '../formats/graphs/read-graph';
import { packMaze } from '../links/packed-maze';

/** A day's walk in made-up hills. The estimates are consistent, and aim at Summit. */
const HILL_PATHS = `graph {
  Gate [pos="0,0", h=68]; Mill [pos="2.2,1.8", h=52]; Ford [pos="2.6,-1.6", h=56]
  Farm [pos="0.4,3.4", h=62]; Wood [pos="5,0.2", h=36]; Quarry [pos="5,3.4", h=34]
  Marsh [pos="5.6,-2.6", h=42]; Tarn [pos="7.8,-1", h=18]; Ridge [pos="7.6,2.8", h=14]; Summit [pos="9.6,1.2", h=0]
  Gate -- Mill [label=18]; Gate -- Ford [label=16]; Gate -- Farm [label=20]; Farm -- Mill [label=14]
  Farm -- Quarry [label=30]; Mill -- Wood [label=20]; Mill -- Quarry [label=19]; Ford -- Wood [label=25]
  Ford -- Marsh [label=18]; Marsh -- Tarn [label=24]; Wood -- Tarn [label=21]; Wood -- Summit [label=48]
  Quarry -- Ridge [label=22]; Wood -- Ridge [label=26]; Tarn -- Summit [label=19]; Ridge -- Summit [label=15]
}`;

const SIX_VERTICES = 'A-B 4, A-C 9, B-C 3, B-D 11, C-D 2, C-E 7, D-E 1, D-F 8, E-F 4';

/** The part of a link that holds a graph. */
function linked(text: string, form: GraphForm): string {
  return `maze=${packMaze(readGraph(text, form).maze)}`;
}

export const hillPaths = (): string => linked(HILL_PATHS, 'dot');
export const sixVertices = (): string => linked(SIX_VERTICES, 'edges');
