// What a pasted program's text shows, before it is run. These are guesses, so they decide no verdict.
import type { Fault } from '../fault';
import type { Language, Script } from '../protocol';
import type { CodeTask } from '../tasks';

/** Lines that are usual in one language, and hardly occur in the other. */
const SIGNS: Record<Language, RegExp> = {
  python:
    /^\s*((def|class|if|elif|else|for|while|with|try|except)\b[^{;]*:\s*(#.*)?$|from [\w.]+ import |import [\w., ]+$|print\(.*\)$)/,
  javascript:
    /^\s*((export )?(async )?function\b[\s*\w$]*\(|(export )?(const|let|var) [\w$[{]|import .* from ['"]|console\.\w+\(|(if|for|while) ?\(.*\) ?\{$)/,
};

const TEXT_OR_COMMENT = {
  python: /("""[^]*?"""|'''[^]*?'''|#.*)|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'/g,
  javascript: /(\/\/.*|\/\*[^]*?\*\/)|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|`[^`]*`/g,
};

export function withoutComments({ source, language }: Script): string {
  return source.replace(TEXT_OR_COMMENT[language], (whole, comment?: string) => (comment ? '' : whole));
}

/** The language of a text that is plainly a program in one. */
export function languageIn(text: string): Language | undefined {
  const lines = text.split('\n', 2000).map((line) => line.slice(0, 200).trimEnd());
  const count = (language: Language): number => lines.filter((line) => SIGNS[language].test(line)).length;
  const [python, javascript] = [count('python'), count('javascript')];
  if (python > 3 * javascript) return 'python';
  return javascript > 3 * python ? 'javascript' : undefined;
}

const isCalled = (source: string, entry: string): boolean => source.split(`${entry}(`).length > 2;

/** Whether a program seems to define a task's function, which takes one argument. */
export function definesEntry(source: string, entry: string): boolean {
  const definition = new RegExp(`(?:^def|\\bfunction)[\\s*]+${entry}\\b\\s*(?:\\(([^()[\\]{}]*)\\))?`, 'm');
  const found = definition.exec(source);
  if (!found) return new RegExp(`\\b${entry}\\s*=[^=]`).test(source);
  const parameters = found.at(1)?.split(',');
  if (!parameters) return true;
  const required = parameters.filter((each) => /^\s*\w[^=]*$/.test(each));
  // One that takes nothing is a script's own if the script calls it, and is otherwise only unfinished.
  return parameters[0].trim() === '' ? !isCalled(source, entry) : required.length <= 1;
}

/** Whether it calls the function with data of its own, and asks nothing of our maze. */
function hasOwnUse(source: string, entry: string): boolean {
  const hasData = /\[\s*[["']|\{\s*["']?\w+["']?\s*:|"""|`|\b(open|input|readFileSync)\(/.test(source);
  return (
    hasData && isCalled(source, entry) && !/\.(neighbou?rs|predecessors|cells|start|goal|link)\b/.test(source)
  );
}

/** Whether a fault comes of a program that was not written for the task. It may stop before its function is looked for. */
export function lacksFunction({ entry }: CodeTask, source: string, fault?: Fault): boolean {
  if (fault?.line === undefined) return false;
  return fault.kind.startsWith('missing') || !definesEntry(source, entry) || hasOwnUse(source, entry);
}
