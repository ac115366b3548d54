/** Goes to Teach, and opens a text there as a lesson file. */
export async function openLessonFile(page, text) {
  await page.getByRole('navigation').getByRole('link', { name: 'Teach' }).click();
  await page
    .getByRole('region', { name: 'Write a lesson' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.md', mimeType: 'text/plain', buffer: Buffer.from(text) });
}
