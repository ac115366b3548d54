import type { StepInContext } from '../../algorithms/algorithm';
import { listed } from '../../algorithms/words';
import { quoted } from '../../formats/fields';
import type { Span, Timeline } from '../../run/timeline';
import { FigureError } from './values';

const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];
const EXAMPLES = '"the beginning", "the end of Carve" or "the first dead end"';

type Test = (context: StepInContext) => boolean;

function spanCalled({ spans }: Timeline, words: string): Span {
  const name = words.toLowerCase().replace(/^the /, '');
  // "Search" names any solver's phase, so that one moment can serve two solvers side by side.
  const span = spans.find(
    ({ id, title }) => name === title.toLowerCase() || (name === 'search' && id === 'solve'),
  );
  if (span) return span;
  throw new FigureError(
    `this run has no phase ${quoted(words)}, only ${listed(spans.map(({ title }) => title))}`,
  );
}

/** The kinds of step that a phase can name: its algorithm's notable moments, and its labels. */
function testsOf({ algorithm }: Span): Map<string, Test> {
  const labels = Object.keys(algorithm.sentences).map((label): [string, Test] => [
    label,
    ({ step }) => step.line === label,
  ]);
  return new Map([...labels, ...Object.entries(algorithm.moments ?? {})]);
}

function* positionsIn({ start, end }: Span): Generator<number> {
  for (let position = start + 1; position <= end; position++) yield position;
}

function nthMoment(timeline: Timeline, ordinal: string, name: string, phase?: string): number {
  const spans = phase ? [spanCalled(timeline, phase)] : timeline.spans;
  const span = spans.find((candidate) => testsOf(candidate).has(name));
  const test = span && testsOf(span).get(name);
  if (!span || !test) {
    const names = new Set(spans.flatMap((candidate) => [...testsOf(candidate).keys()]));
    throw new FigureError(`there is no step called ${quoted(name)}, only ${listed([...names])}`);
  }
  const positions = [...positionsIn(span)].filter((position) => test(timeline.contextAt(position)));
  const position = positions.at(ordinal === 'last' ? -1 : ORDINALS.indexOf(ordinal));
  if (position === undefined) throw new FigureError(`${span.title} has ${positions.length} of those`);
  return position;
}

/**
 * The position that a moment's name means. `condition` turns the text of a "when" moment into a test
 * of a position.
 */
export function findMoment(
  timeline: Timeline,
  name: string,
  condition: (text: string) => (position: number) => boolean,
): number {
  const words = name.trim().replace(/\s+/g, ' ');
  const [, side, rest] = /^(?:(before|after) )?(?:the )?(.*)$/i.exec(words) ?? [];
  const shift = side === undefined ? 0 : side.toLowerCase() === 'before' ? -1 : 1;
  return Math.max(0, Math.min(timeline.length, plainMoment(rest) + shift));

  function plainMoment(text: string): number {
    if (/^beginning$/i.test(text)) return 0;
    const edge = /^(start|end) of (.+)$/i.exec(text);
    if (edge) {
      const span = spanCalled(timeline, edge[2]);
      return edge[1].toLowerCase() === 'end' ? span.end : span.start + 1;
    }
    const when = /^when (.+) during (.+)$/i.exec(text);
    if (when) {
      const holdsAt = condition(when[1]);
      for (const position of positionsIn(spanCalled(timeline, when[2])))
        if (holdsAt(position)) return position;
      throw new FigureError('that never comes true');
    }
    const nth = /^(\w+) (.+?)(?: during (.+))?$/.exec(text.toLowerCase());
    if (nth && [...ORDINALS, 'last'].includes(nth[1])) return nthMoment(timeline, nth[1], nth[2], nth[3]);
    throw new FigureError(`a moment is named as in ${EXAMPLES}`);
  }
}
