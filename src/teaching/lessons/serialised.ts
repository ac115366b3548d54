// A parsed lesson as text. JSON would lose shared references, and setups are compared by identity.
import { parse, stringify } from 'devalue';
import { finish } from '../../graph/job';
import { packMaze, unpackMaze } from '../../links/packed-maze';
import { Maze } from '../../maze/maze';
import { isGraph } from '../../maze/maze-or-graph';
import type { Lesson } from './lesson';

export function serialise(lesson: Lesson): string {
  return stringify(lesson, { Maze: (value) => (value instanceof Maze || isGraph(value)) && packMaze(value) });
}

export function deserialise(text: string): Lesson {
  return parse(text, { Maze: (packed: string) => finish(unpackMaze(packed)) });
}
