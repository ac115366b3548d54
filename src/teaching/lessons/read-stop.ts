import * as v from 'valibot';
import { oneOf, wholeNumber, type Field } from '../../formats/fields';
import { InputError } from '../../formats/input-error';
import { numbered } from '../../formats/readers/drawing';
import { readWallArt } from '../../formats/readers/wall-art';
import { SPEED } from '../../links/explore-link';
import { placeIn } from '../../links/places';
import { readSetup } from '../../links/setup-parameters';
import { readView } from '../../links/view-parameters';
import { MAX_COST } from '../../maze/maze';
import { locate } from '../../maze/places';
import { SquareGrid } from '../../maze/square-grid';
import type { Cell } from '../../maze/topology';
import { changed, DEFAULT_SETUP, type Setup } from '../../run/setup';
import { Block } from './block';
import {
  CONTROLS,
  HIDEABLE,
  PANELS,
  PROOF_STAGES,
  type Feedback,
  type Question,
  type Sourced,
  type Stop,
} from './lesson';
import type { Section } from './sections';
import { LARGEST_CENSUS, madeMaze } from './slow-facts';

/** A stop's runs are recorded whole before it shows, so their size is capped. */
const MAX_LESSON_SIDE = 200;
const MOST_BESIDE = 3;
const GENERATED_BY = ['gen', 'rows', 'cols', 'seed', 'braid', 'costs'];

/** Two neighbouring cells, as in "b2-c2". */
function wallIn({ rows, cols }: Setup): Field<[Cell, Cell]> {
  const grid = new SquareGrid(rows, cols);
  return v.pipe(
    v.string(),
    v.transform((text) => text.split(/\s*-\s*/)),
    v.strictTuple([placeIn(grid), placeIn(grid)], 'two cells, as in b2-c2'),
    v.transform(([one, other]): [Cell, Cell] => [locate(grid, one), locate(grid, other)]),
    v.check(([one, other]) => grid.touches(one, other), 'two cells that are side by side'),
  );
}

/** A passage and its cost, as in "b2-c2 = 5". */
function pricedWallIn(setup: Setup): Field<[[Cell, Cell], number]> {
  return v.pipe(
    v.string(),
    v.transform((text) => text.split(/\s*=\s*/)),
    v.strictTuple([wallIn(setup), wholeNumber(1, MAX_COST)], 'a passage and its cost, as in b2-c2 = 5'),
  );
}

/** The settings of a link, and walls to open or close. What the block leaves out stays as it was. */
function readChanges(block: Block, earlier: Setup): Setup {
  const isGenerated = GENERATED_BY.some((name) => block.has(name));
  let setup = readSetup(block, isGenerated ? { ...earlier, drawn: null } : earlier);
  if (Math.max(setup.rows, setup.cols) > MAX_LESSON_SIDE) {
    throw new InputError(
      `A maze in a lesson can have at most ${MAX_LESSON_SIDE} rows and columns.`,
      block.line,
    );
  }
  for (const name of ['open', 'close']) {
    for (const wall of block.words(name, wallIn(setup))) {
      setup = { ...setup, drawn: madeMaze(setup).withPassage(...wall, name === 'open') };
    }
  }
  for (const [wall, cost] of block.words('price', pricedWallIn(setup))) {
    const draft = madeMaze(setup).draft();
    draft.setCost(...wall, cost);
    setup = { ...setup, drawn: draft.finish() };
  }
  return setup;
}

function withDrawing(setup: Setup, { text, line }: Sourced): Setup {
  const { maze, start, goals } = readWallArt(numbered(text.trimEnd().split('\n'), line));
  const name = (cell: Cell): string => maze.grid.nameOf(cell);
  return changed(setup, {
    drawn: maze,
    start: start === undefined ? DEFAULT_SETUP.start : name(start),
    goals: goals.length > 0 ? goals.map(name) : DEFAULT_SETUP.goals,
    root: null,
  });
}

function readFeedback(block: Block): Feedback[] {
  const special = block.blocks('wrong', (item) => ({
    condition: item.required('if'),
    say: item.required('say', 'prose'),
  }));
  return [...special, { say: block.required('otherwise', 'prose') }];
}

function readAsk(block: Block): Question {
  const asked = { prompt: block.required('question', 'prose'), because: block.required('because', 'prose') };
  if (block.has('cell'))
    return { ...asked, kind: 'cell', right: block.required('cell'), wrong: readFeedback(block) };
  if (block.has('number')) {
    const [right, within] = [block.required('number'), block.text('within')];
    return { ...asked, kind: 'number', right, within, wrong: readFeedback(block) };
  }
  const options = block.blocks('options', (item) => ({
    text: item.required('text', 'prose'),
    right: item.text('right'),
    say: item.prose('say'),
  }));
  if (options.length < 2)
    throw new InputError('A question needs "cell", "number", or two or more "options".', block.line);
  return { ...asked, kind: 'choice', options };
}

function readTask(block: Block, setup: Setup): Question {
  const example = block.blocks('example', (item) => readChanges(item, setup)).at(0);
  if (!example)
    throw new InputError('A task needs an "example": the changes that would complete it.', block.line);
  return {
    kind: 'task',
    prompt: block.required('do', 'prose'),
    right: block.required('until'),
    because: block.required('because', 'prose'),
    wrong: readFeedback(block),
    example,
  };
}

export function readStop({ title, prose, blocks }: Section, earlier: Setup, flaws: InputError[]): Stop {
  const { stop, maze, ask, task, aside } = blocks;
  if (ask && task) throw new InputError('A stop can have a question or a task, not both.', task.line - 1);

  return Block.parse(stop ?? { text: '', line: title.line }, flaws).readAll((block) => {
    if (maze && GENERATED_BY.some((name) => block.has(name))) {
      throw new InputError(
        'This stop draws its maze, so it cannot also set gen, rows, cols, seed, braid or costs.',
        block.line,
      );
    }
    const setup = readChanges(block, maze ? withDrawing(earlier, maze) : earlier);
    const beside = block.blocks('beside', (item) => ({
      setup: readChanges(item, setup),
      caption: item.prose('caption'),
    }));
    if (beside.length > MOST_BESIDE)
      throw new InputError(`At most ${MOST_BESIDE} mazes can stand beside the first.`, block.line);
    const allow = block.words('allow', oneOf(CONTROLS));
    if (task && allow.length === 0)
      throw new InputError('A stop with a task must "allow" some change.', task.line - 1);

    return {
      title,
      prose,
      mazes: [{ setup, caption: block.prose('caption') }, ...beside],
      view: readView(block),
      at: block.text('at') ?? { text: 'the beginning', line: title.line },
      play: block.text('play'),
      speed: block.read('speed', SPEED, undefined),
      show: block.words('show', oneOf(PANELS)),
      hide: block.words('hide', oneOf(HIDEABLE)),
      allow,
      mark: block.text('mark'),
      wall: block.read('wall', wallIn(setup), undefined),
      proof: block.read('proof', oneOf(PROOF_STAGES), undefined),
      census: block.read('census', wholeNumber(1, LARGEST_CENSUS), undefined),
      checks: block.texts('check'),
      question: ask
        ? Block.parse(ask, flaws).readAll(readAsk)
        : task && Block.parse(task, flaws).readAll((item) => readTask(item, setup)),
      aside: aside && { title: { text: aside.argument || 'More', line: aside.line - 1 }, text: aside },
    };
  });
}
