import { expect } from '@playwright/test';

/** From the home page, by links alone: a lesson, a step in Explore, the lab's worker, and back. */
export async function tour(view) {
  const follow = (name) => view.getByRole('link', { name, exact: true }).click();
  await view.getByRole('link', { name: 'Start with lesson 1' }).click();
  await expect(view.locator('[aria-label^="Maze"]').first()).toBeVisible();

  await follow('Explore');
  await view.getByRole('button', { name: 'Step forward' }).click();
  await expect(view.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', '194');

  await follow('Examples');
  await view.getByRole('link', { name: /^Bias lab/ }).click();
  await view.getByLabel('Number of mazes').fill('5');
  await view.getByLabel('Number of mazes').press('Enter');
  await expect(view.getByRole('status', { name: 'Sampling' })).toContainText('Sampled 5 mazes');

  for (const name of ['Explore', 'Examples', 'Practice', 'Code', 'Teach', 'Lessons']) {
    await follow(name);
    await expect(view.getByRole('link', { name, exact: true })).toHaveAttribute('aria-current', 'page');
    await expect(view.getByRole('alert')).toHaveCount(0);
  }
  await expect(view.getByText('At page 1')).toBeVisible();
}
