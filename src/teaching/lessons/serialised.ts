// A parsed lesson as text. Not as JSON, since setups are compared by the objects that they share.
import { parse, stringify } from 'devalue';
import { finish } from '../../graph/job';
import { packMaze, unpackingMaze } from '../../links/packed-maze';
import { Maze } from '../../maze/maze';
import { isGraph } from '../../maze/maze-or-graph';
import type { Lesson } from './lesson';

export function serialise(lesson: Lesson): string {
  return stringify(lesson, { Maze: (value) => (value instanceof Maze || isGraph(value)) && packMaze(value) });
}

export function deserialise(text: string): Lesson {
  return parse(text, { Maze: (packed: string) => finish(unpackingMaze(packed)) });
}
