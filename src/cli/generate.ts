import { GENERATORS } from '../algorithms/catalogue';
import { listed } from '../algorithms/words';
import { oneOf, wholeNumber } from '../formats/fields';
import { lossesOf, MAZE_FORMATS, writeMaze } from '../formats/write-maze';
import { markedBy } from '../formats/writers/marked-maze';
import { readSetup } from '../links/setup-parameters';
import { MAX_SEED } from '../maze/random';
import { makeMaze } from '../run/journey';
import { planOf } from '../run/plan';
import { MAX_SIDE } from '../run/setup';
import { choices } from './help';
import type { Command, Options } from './options';
import { isRead, print, UsageError, warn } from './terminal';

const REQUIRED = ['gen', 'rows', 'cols', 'seed'];

async function run(options: Options): Promise<void> {
  options.refuseFilesPast(0);
  // A link says costs=on, where the command has a flag.
  const linked = readSetup({
    read: (name, field, fallback) => (name === 'costs' ? fallback : options.read(name, field, fallback)),
  });
  const setup = { ...linked, costs: options.has('costs') };
  const missing = REQUIRED.filter((name) => !options.has(name)).map((name) => `--${name}`);
  if (missing.length > 0) throw new UsageError(`generate needs ${listed(missing)}.`);
  const format = options.read('format', oneOf(MAZE_FORMATS), MAZE_FORMATS[0]);
  const count = options.read('count', wholeNumber(1, MAX_SEED + 1 - setup.seed), 1);

  for (let index = 0; index < count && isRead(); index++) {
    const maze = makeMaze({ ...setup, seed: setup.seed + index });
    if (index === 0 && format !== 'svg') lossesOf(format, maze).forEach(warn);
    const gap = index > 0 && format !== 'json' ? '\n' : '';
    await print(gap + writeMaze(format, markedBy(planOf(setup), maze)));
  }
}

export const generate: Command = {
  help: `mazewalk generate --gen ID --rows R --cols C --seed S [--braid P] [--costs] [--count N] [--format F]
  Prints the maze that a link with the same settings shows.
  --gen      ${choices(GENERATORS.map(({ id }) => id))}
  --rows     1 to ${MAX_SIDE}, and --cols likewise
  --seed     0 to ${MAX_SEED}
  --braid    the percentage of dead ends to open into loops
  --costs    give the passages costs
  --count    how many mazes, with the seeds S, S+1, ...
  --format   ${choices(MAZE_FORMATS)}; the first is the default`,
  values: [...REQUIRED, 'braid', 'count', 'format'],
  flags: ['costs'],
  run,
};
