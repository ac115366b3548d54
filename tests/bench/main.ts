import { cpus } from 'node:os';
import { breedTraps } from './breed';
import { benchCollect } from './collect';
import { benchFrames, benchShapes } from './frames';
import { benchFreezes, benchRecording } from './freezes';
import { benchMemory } from './memory';
import { benchPeers } from './peers';
import { benchPrograms } from './programs';
import { benchScaling } from './scaling';
import { benchStartUp } from './start-up';
import { benchStrength } from './strength';

const PARTS = {
  peers: benchPeers,
  scaling: benchScaling,
  frames: benchFrames,
  shapes: benchShapes,
  recording: benchRecording,
  freezes: benchFreezes,
  'start-up': benchStartUp,
  programs: benchPrograms,
  memory: benchMemory,
  collect: benchCollect,
};

/** They take long and need python3, so they run only by name. */
const EXTRAS = { strength: benchStrength, breed: breedTraps };

const wanted = process.argv.slice(2);
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const [name, run] of Object.entries(wanted.length > 0 ? { ...PARTS, ...EXTRAS } : PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
