// Every program that differs from a given one by a slip on one line.

const RELATIONS = ['<', '<=', '>', '>='];

/** A word may be put for another of its group, where the program has both. */
const CONFUSED = [
  ['cell', 'near', 'current', 'next', 'n', 'before', 'maze.start', 'maze.goal'],
  ['total', 'spent', 'rank', 'g', 'f'],
  ['best', 'ranks', 'parent', 'closed', 'waiting', 'taken', 'queue', 'came_from', 'seen'],
  ['row', 'col', 'goal_row', 'goal_col', 'goalRow', 'goalCol'],
  ['at', 'above', 'below'],
  ['first', 'second', 'arm'],
];

const TERM = String.raw`[\w.]+(?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])?`;

/** What to find, and what to put there. */
// prettier-ignore
const SLIPS = [
  [/ (?:<=?|>=?) /g, ...[...RELATIONS, '==', '!='].map((relation) => ` ${relation} `)],
  [/ ===? /g, ' != ', ' <= ', ' >= '], [/ !==? /g, ' == ', ' < ', ' > '],
  [/ \+ /g, ' - ', ' * '], [/ - /g, ' + '], [/ \* /g, ' + '], [/ \+= /g, ' = ', ' -= '], [/(?<=\]) = /g, ' += '],
  [new RegExp(` [-+] ${TERM}`, 'g'), ''], [new RegExp(`${TERM} \\+ `, 'g'), ''],
  [/\b\d+\b/g, (number) => `${Number(number) + 1}`, (number) => `(${number - 1})`],
  [/(?<=[(=] ?|, )total\b/g, 'total + 1', 'total - 1', '0'], [/(?<=if \(?|or |and |\|\| )total\b/g, 'total + 1', 'total - 1'],
  [/ and /g, ' or '], [/ or /g, ' and '], [/&&/g, '||'], [/\|\|/g, '&&'], [/\?\?/g, '||'],
  [/ (?:and|or) .*(?=:$)/g, ''], [/(?<=(?:if|while) ).* (?:and|or) /g, ''], [/(?<=(?:if|while) \().* (?:&&|\|\|) /g, ''],
  [/ (?:&&|\|\|) (?:[^()]|\([^()]*\))*/g, ''],
  [/\bnot /g, ''], [/(?<!not) in /g, ' not in '], [/!(?!=)/g, ''],
  [/(?<=^ *(?:el)?if ).*(?=:$)/g, 'True', 'False'], [/(?<=\bif \()(?:[^()]|\((?:[^()]|\([^()]*\))*\))*/g, 'true', 'false'],
  [/\bwhile\b/g, 'if'], [/\belif\b/g, 'if'], [/\bbreak\b/g, 'continue'], [/\bcontinue\b/g, 'break'],
  [/\bmin\b/g, 'max'], [/\bmax\b/g, 'min'], [/\ball\(/g, 'any('], [/\babs\(/g, '('], [/floor/g, 'ceil', 'round'],
  [/True/g, 'False'], [/False/g, 'True'], [/true/g, 'false'], [/false/g, 'true'], [/, key=[\w.]+/g, ''],
  [/(?:heapq\.)?heappop\(([\w.]+)\)/g, '$1.pop(0)', '$1.pop()'],
  [/(?:heapq\.)?heappush\(([\w.]+), /g, '$1.append(', '$1.insert(0, '],
  [/\.(?:popleft\(|pop\(0|shift\()\)/g, '.pop()'], [/\.pop\(\)/g, '.pop(0)', '.shift()'],
  [/\.append\(/g, '.insert(0, ', '.appendleft('], [/\.push\(/g, '.unshift('], [/\[::-1\]|\.reverse\(\)/g, ''],
  [/\.sort\(.*\)/g, '.sort()'], [/maze\.cost\([^()]*\)/g, '1', '2 * $&', '$& ** 2', '($& + 1)'],
  [/(?:maze\.estimate|\bguess|\bh)\((?:[^()]|\([^()]*\))*\)(?!:)/g, '2 * $&', '1.5 * $&', '$& ** 2'],
  [/\.neighbou?rs\((?:[^()]|\([^()]*\))*\)/g, '$&[:3]', '$&[1:]', '$&.slice(0, 3)', '$&.slice(1)'],
];

const wordsOf = (words) => new RegExp(`(?<![\\w.])(?:${words.join('|')})\\b`, 'g');

function* slipsOn(line, slips, language) {
  for (const [pattern, ...replacements] of slips)
    for (const { index } of line.matchAll(pattern))
      for (const replacement of replacements)
        yield line.replace(Object.assign(new RegExp(pattern, 'y'), { lastIndex: index }), replacement);
  // The line is left out, or stands at the wrong depth.
  yield language === 'python' ? line.replace(/\S.*/, 'pass') : '';
  if (language === 'python') yield* [line.replace(/^ {4}/, ''), `    ${line}`];
}

/** Some of them cannot be parsed, and some are still right. */
export function mutantsOf(program) {
  const groups = CONFUSED.map((group) => group.filter((word) => wordsOf([word]).test(program.source)));
  const slips = [
    ...SLIPS,
    ...groups.filter(({ length }) => length > 1).map((group) => [wordsOf(group), ...group]),
  ];
  const lines = program.source.split('\n');
  return lines.flatMap((line, index) =>
    [...new Set(slipsOn(line, slips, program.language))]
      .filter((slipped) => slipped !== line && line.trim() !== '' && !line.includes('import '))
      .map((slipped) => ({
        ...program,
        source: lines.with(index, slipped).join('\n'),
        change: `line ${index + 1}: ${line.trim()}  ->  ${slipped.trim()}`,
      })),
  );
}
