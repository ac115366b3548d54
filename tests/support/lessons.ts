import { readdirSync, readFileSync } from 'node:fs';

export const LESSONS = readdirSync('lessons').map((file) => ({
  file,
  slug: file.slice(3, -3),
  source: readFileSync(`lessons/${file}`, 'utf8'),
}));

/** The whole example in the authoring guide. */
export const guideExample = () =>
  /^````markdown\n(.*?)^````$/ms.exec(readFileSync('docs/writing-lessons.md', 'utf8'))[1];

export const lessonWith = (body) => `---\nversion: 1\ntitle: A test\n---\n\n## A stop\n${body}`;
export const fenced = (name, ...lines) => ['```' + name, ...lines, '```', ''].join('\n');
