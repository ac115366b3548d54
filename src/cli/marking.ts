// What `mazewalk check` prints for one program.
import type { MarkedMazeOrGraph } from '../formats/writers/marked-maze';
import { writeMaze } from '../formats/writers/write-maze';
import { plainText } from '../teaching/lessons/markdown';
import { scoreLine } from '../teaching/programs/check';
import { DEFAULT_PORT, LOOPBACK } from './addresses';
import { oneLine } from './terminal';

/** A line of `--json`. */
export interface Marking {
  file: string;
  task: string;
  passed: number;
  total: number;
  /** Only for a program that was not written for the task. It is null if no call could be worked out. */
  call?: string | null;
  failure: { message: string; line: number | null; maze: object | null; link: string | null } | null;
}

/** A marking, as JSON and as text. */
export interface Marked {
  marking: Marking;
  text: string;
}

export interface ShownFailure {
  /** Markdown. */
  message: string;
  /** Where it stopped, and else where a known slip is. */
  line?: number | null;
  lineOfSlip?: number;
  maze?: MarkedMazeOrGraph;
  /** The maze, as lines of text. */
  drawing?: string[];
  hash?: string;
}

/** Where `mazewalk` serves the app. */
const APP = `http://${LOOPBACK}:${DEFAULT_PORT}/`;

export const plainLine = (markdown: string): string => oneLine(plainText(markdown));

export function marked(score: Omit<Marking, 'failure'>, shown?: ShownFailure): Marked {
  const heading = `${oneLine(score.file)}: ${score.total > 0 ? scoreLine(score) : 'No verdict'}.`;
  const lines = score.call ? [score.call] : [];
  let failure: Marking['failure'] = null;
  if (shown) {
    const { line, lineOfSlip, maze, drawing = [], hash } = shown;
    const message = plainLine(shown.message);
    const link = hash === undefined ? null : APP + hash;
    failure = {
      message,
      line: line ?? lineOfSlip ?? null,
      maze: maze ? JSON.parse(writeMaze('json', maze)) : null,
      link,
    };
    lines.push(`${line ? `Line ${line}: ` : ''}${message}`, ...drawing, ...(link ? [link] : []));
  }
  return { marking: { ...score, failure }, text: `${[heading, ...lines].join('\n  ')}\n` };
}
