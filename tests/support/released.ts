import { readFileSync } from 'node:fs';

const stored = (name) => readFileSync(`tests/formats/released/${name}`, 'utf8');

export const RELEASED_LESSON = stored('lesson.md');
export const RELEASED_HOMEWORK = JSON.parse(stored('homework.json'));
export const RELEASED_LINKS = Object.fromEntries(
  stored('links.txt')
    .trim()
    .split('\n')
    .map((line) => line.split(' ')),
);
