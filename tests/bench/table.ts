// Results are printed as Markdown, to be pasted into the docs.

export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHeader(...titles) {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

export const ms = (time) => `${time.toFixed(time < 10 ? 2 : time < 100 ? 1 : 0)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;
export const mb = (megabytes) => `${megabytes.toFixed(1)} MB`;

/** A figure, in bold if it is over its target. */
export const judged = (figure, target, write) => (figure > target ? `**${write(figure)}**` : write(figure));
