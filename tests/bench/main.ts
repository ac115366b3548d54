import { cpus } from 'node:os';
import { breedTraps } from './breed';
import { benchCollect } from './collect';
import { benchDenseGraph } from './dense-graph';
import { benchDiagonals } from './diagonals';
import { benchDragging } from './dragging';
import { benchMemory } from './memory';
import { benchOwnProgram } from './own-program';
import { benchPeers } from './peers';
import { benchScaling } from './scaling';
import { benchStartUp } from './start-up';
import { benchStrength } from './strength';

/** In the order of docs/performance.md. */
const DEFAULT_PARTS = {
  'start-up': benchStartUp,
  dragging: benchDragging,
  'dense-graph': benchDenseGraph,
  peers: benchPeers,
  diagonals: benchDiagonals,
  scaling: benchScaling,
  memory: benchMemory,
  collect: benchCollect,
  'own-program': benchOwnProgram,
};

/** The last two take long and need python3, so they run only by name. */
const PARTS = { ...DEFAULT_PARTS, strength: benchStrength, breed: breedTraps };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DEFAULT_PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part called ${unknown}. The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await PARTS[name]();
}
