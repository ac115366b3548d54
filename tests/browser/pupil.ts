// What a pupil does. `on` is a page or a frame.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { kruskalTask } from '../../src/teaching/practice/carving-tasks';
import { taskMoves } from '../support/task-moves';

export const link = (on, name) => on.getByRole('link', { name });
export const press = (on, name) => on.getByRole('button', { name, exact: true }).click();
export const toTheList = (on) => on.getByRole('link', { name: 'Assignment', exact: true }).click();
export const fileOf = (text, name = 'hand-in.txt') => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

export async function giveName(on, name) {
  await on.getByLabel('Your name').fill(name);
  await press(on, 'Start');
}

/** Goes from the list to its Kruskal task, and gives that task's moves. */
export async function openKruskal(on, { level = 1, slips = false } = {}) {
  const task = on.locator(`a[href*="task=kruskal&level=${level}"]`);
  const seed = Number(/seed=(\d+)/.exec(await task.getAttribute('href'))[1]);
  await task.click();
  return taskMoves({ activity: kruskalTask, level }, seed, slips);
}

export async function makeMoves(on, moves) {
  for (const move of moves) await on.locator('.answers button').nth(move).click();
}

export const expectMove = (on, number) =>
  expect(on.getByText(`Move ${number}`, { exact: true })).toBeVisible();

/** The text of the file that a button saves. */
export async function saved(page, name, on = page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(on, name)]);
  return readFileSync(await file.path(), 'utf8');
}

/** Makes every write to local storage fail, as it does when storage is full, or work again. */
export const fillStorage = (page, isFull = true) =>
  page.evaluate((isFull) => {
    window.setItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = function (...given) {
      if (isFull && this === localStorage) throw new DOMException('Full', 'QuotaExceededError');
      window.setItem.apply(this, given);
    };
  }, isFull);
