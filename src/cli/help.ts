import { listed } from '../algorithms/words';

/** Where the descriptions of options begin. */
const MARGIN = ' '.repeat(13);

/** A list of an option's values, wrapped to fit beside its name. */
export function choices(values: readonly string[]): string {
  return listed(values, 'or').replace(/(.{55,}?) /g, `$1\n${MARGIN}`);
}

export function helpPage(sections: readonly string[]): string {
  return `Mazewalk: maze algorithms, step by step.

${sections.join('\n\n')}

mazewalk --help | --version

The exit code is 0 on success ("no route" included), 1 for bad input and 2 for wrong usage.
`;
}
