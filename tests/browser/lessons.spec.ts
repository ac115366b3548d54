import { beatsOf } from '../../src/teaching/lessons/lesson';
import { readLesson } from '../../src/teaching/lessons/read-lesson';
import { fenced, guideExample, LESSONS, lessonWith } from '../support/lessons';
import { expect, test } from './app';
import { openLessonFile } from './lesson-file';

test.use({ reducedMotion: 'reduce' });

const heading = (page) => page.getByRole('heading', { level: 1 });
const question = (page) => page.getByRole('region', { name: 'Question' });

/** In the page. `spills` has whatever scrolls or spills out of its box, and by how many pixels. */
function stopShown() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    title: all('h1')[0]?.textContent.trim(),
    address: location.hash,
    alerts: all('[role=alert]').length,
    spills: all('html, main, article .text, .stage')
      .map((box) => [
        box.className || box.tagName,
        Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth),
      ])
      .filter(([, pixels]) => pixels > 1),
  };
}

const overflow = async (page) => (await page.evaluate(stopShown)).spills;

for (const { slug, source } of LESSONS) {
  test(`${slug} runs on two keys, forwards and back, and never scrolls at 1024x768`, async ({
    page,
    app,
  }) => {
    const { stops } = readLesson(source);
    const beats = stops.flatMap((stop, index) =>
      [undefined, ...beatsOf(stop)].map((beat, count) => ({ stop, index, beat, count })),
    );
    const expectBeat = async ({ stop, index, count }) => {
      await expect
        .poll(() => page.evaluate(stopShown), {
          intervals: [20, 100],
          message: `stop ${index + 1}, beat ${count}`,
        })
        .toEqual({
          title: stop.title.text.replace("'", '’'),
          address: expect.stringMatching(
            `/${index + 1}(?!\\d)${count > 0 ? `.*beat=${count}` : '(?!.*beat)'}`,
          ),
          spills: [],
          alerts: 0,
        });
    };
    // With the clock held still, an animation lasts until the next press finishes it.
    await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open(`#/lesson/${slug}`);

    for (const beat of beats) {
      await expectBeat(beat);
      if (beat.beat === 'play') {
        await expect(app.button('Skip')).toBeVisible();
        await page.keyboard.press('PageDown');
        await expect(app.button('Play')).toBeVisible();
        await expectBeat(beat);
      }
      await page.keyboard.press('PageDown');
    }
    await expect(heading(page)).toHaveText('Lesson complete');

    await page.keyboard.press('p');
    for (const beat of beats.toReversed()) {
      await page.keyboard.press('PageUp');
      await expectBeat(beat);
      // The longest feedback is often that on a wrong option.
      for (const [index, option] of (beat.count === 0 && beat.stop.question?.options?.entries()) || []) {
        if (!option.say) continue;
        await page.keyboard.press(`${index + 1}`);
        expect.soft(await overflow(page), `option ${index + 1} of stop ${beat.index + 1}`).toEqual([]);
      }
    }
  });
}

for (const [width, height, query, least] of [
  [1366, 768, '', { width: 650, height: 450 }],
  [1024, 768, '', { width: 480, height: 450 }],
  [1366, 768, '?present=on', { width: 650, height: 300 }],
  [1024, 768, '?present=on', { width: 430, height: 300 }],
  [390, 844, '', { width: 350, height: 220 }],
]) {
  test(`at ${width}x${height}${query}, every stop gives its picture ${least.width}x${least.height}`, async ({
    page,
    app,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await app.open('#/glossary');
    for (const { slug, source } of LESSONS) {
      for (const [index, { title }] of readLesson(source).stops.entries()) {
        const place = `${slug}/${index + 1}`;
        await page.evaluate((hash) => (location.hash = hash), `#/lesson/${place}${query}`);
        await page.waitForFunction(
          (text) => document.querySelector('h1')?.textContent.trim() === text,
          title.text.replace("'", '’'),
        );
        const room = await page.evaluate(() =>
          document.querySelector('.mazes, .lesson > figure').getBoundingClientRect().toJSON(),
        );
        expect.soft(room.width, place).toBeGreaterThanOrEqual(least.width);
        expect.soft(room.height, place).toBeGreaterThanOrEqual(least.height);
      }
    }
  });
}

test('the picture holds still while a trace table grows', async ({ page, app }) => {
  for (const query of ['', '?present=on']) {
    await app.open(`#/lesson/trace-table/1${query}`);
    const table = page.getByRole('table', { name: 'Trace table' });
    await expect(table).toBeVisible();
    const before = await app.maze.boundingBox();
    await page.keyboard.press('End');
    await expect(table.getByRole('rowheader', { name: 'F' })).toBeInViewport();
    expect(await app.maze.boundingBox()).toEqual(before);
  }
});

test('a wrong answer is told why, a right one is accepted, and a reload loses neither', async ({
  page,
  app,
}) => {
  await app.open('#/lesson/flood/2');
  await page.mouse.click(...(await app.pointOf('c4')));
  await page.reload();
  await expect(question(page)).toContainText('A stack would take it');
  await page.mouse.click(...(await app.pointOf('c2')));
  await expect(question(page)).toContainText('Yes.');

  await app.open('#/lesson/maze-is-a-tree/2');
  for (const [typed, said] of [
    ['lots', 'written in digits'],
    ['25', 'That is very close'],
    ['24', 'Yes.'],
  ]) {
    await page.getByLabel('Your answer').fill(typed);
    await page.keyboard.press('Enter');
    await expect(question(page)).toContainText(said);
  }
});

test('the clicker works from a text field, and a full stop blanks the screen', async ({ page, app }) => {
  await app.open('#/lesson/maze-is-a-tree/2');
  await page.getByLabel('Your answer').focus();
  await page.keyboard.press('.');
  await expect(app.button('Show the screen again')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(app.button('Reveal')).toBeVisible();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('Escape');
  await expect(question(page)).toContainText('24.');
});

test('a wall is opened on the live maze, and goes with it into Explore', async ({ page, app }) => {
  await app.open('#/lesson/loops/2');
  await expect(question(page)).toHaveText(
    'Try it Choose the thick blue wall, between d2 and d3, to open it. Answer on the maze, by keyboard',
  );
  const [[x, above], [, below]] = [await app.pointOf('d2'), await app.pointOf('d3')];
  await page.mouse.click(x, (above + below) / 2);
  await expect(question(page)).toContainText('the distance of d2 is only 2');
  const moment = await app.position();
  await app.button('More controls').click();
  await app.button('Step back').click();
  await app.button('Return to the lesson’s step').click();
  await app.expectPosition(moment);

  await page.getByRole('link', { name: 'Open in Explore' }).click();
  await page.reload();
  await app.expectPosition(moment);
  await page.keyboard.press('End');
  await expect(app.narration).toContainText('lower bound');
});

test('the learner finds the longer pair, and hangs the beads from another root', async ({ page, app }) => {
  await app.open('#/lesson/when-two-floods-fail/3');
  await page.mouse.click(...(await app.pointOf('b3')));
  await expect(question(page)).toContainText('Not yet');
  await page.mouse.click(...(await app.pointOf('b2')));
  await expect(question(page)).toContainText('takes 5 moves');

  await app.open('#/lesson/why-two-floods/9');
  await page.getByRole('img', { name: 'hanging from c3' }).getByText('b2').click();
  await expect(page.getByRole('img', { name: 'hanging from b2' })).toBeVisible();
  await expect(question(page)).toContainText('Done.');
});

test('present mode hides the bars, and has prose of 24 px', async ({ page, app }) => {
  await app.open('#/lesson/flood/1');
  await app.button('Present').click();
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.getByText('Imagine pouring water')).toHaveCSS('font-size', '24px');
  await page.keyboard.press('Escape');
  await expect(app.slider).toBeVisible();
});

test('progress shows at home, and can be reset', async ({ page, app }) => {
  await app.open('#/lesson/flood/3');
  await app.open('#/');
  await expect(page.getByRole('link', { name: '7. Breadth-first search (BFS): the flood' })).toHaveAttribute(
    'href',
    '#/lesson/flood/3',
  );
  await app.button('Reset progress').click();
  await app.button('Reset').click();
  await expect(page.getByText('At page')).toHaveCount(0);
});

test('lessons work where storage is blocked', async ({ page, app }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await app.open('#/');
  await page.getByRole('link', { name: 'Start with lesson 1' }).click();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByText('At page 1')).toBeVisible();
});

test("a teacher's own lesson opens, outlasts a reload, and a faulty one is refused", async ({
  page,
  app,
}) => {
  const pick = (text) => openLessonFile(page, text);
  await app.open('#/');
  await pick(lessonWith(fenced('stop', 'gen: nope')));
  await expect(page.getByRole('alert')).toContainText('Line 8: gen cannot be');
  await app.button('Close').click();
  await pick(guideExample());
  await expect(page.getByText('from a file or a link')).toBeVisible();
  await page.reload();
  await expect(heading(page)).toHaveText(readLesson(guideExample()).stops[0].title.text);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.md'));
    return transfer;
  }, lessonWith('<img src="https://example.org/x.png"> ![x](https://example.org/y.png)'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByText('<img src=')).toBeVisible();
});

test("the teacher's notes are on a page of their own", async ({ page, app }) => {
  await app.open('#/lesson/flood');
  await expect(page.getByText('Exit question')).toHaveCount(0);
  await expect(page.locator('a[href^="#/notes"]')).toHaveCount(0);
  await app.open('#/notes/flood');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Exit question')).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
});

test('the notes share a link to any page of the lesson', async ({ page, app }) => {
  await app.open('#/notes/flood');
  await app.button('Share').click();
  await page.getByLabel('The link opens page').selectOption('3');
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(/#\/lesson\/flood\/3$/);
});

test('a lesson has one dark button at most, which never gives the answer away', async ({ page, app }) => {
  for (const [place, dark] of [
    ['flood/1', ['Watch']],
    ['flood/2', []],
    ['flood/2?beat=1', ['Watch']],
    ['flood/3', ['Check']],
    ['flood/3?present=on', ['Check']],
    ['flood/9', [/^Next lesson/]],
  ]) {
    await app.open(`#/lesson/${place}`);
    await expect(heading(page)).toBeVisible();
    await expect(page.locator('.primary'), place).toHaveText(dark, { useInnerText: true });
    await expect(page.getByRole('button', { name: /back|previous/i }), place).toHaveText(['Back']);
  }
});

test('a link to no lesson or no stop says so', async ({ page, app }) => {
  await app.open('#/lesson/nope');
  await expect(page.getByRole('alert')).toContainText('no lesson called “nope”');
  await app.open('#/lesson/flood/99');
  await expect(page.getByRole('alert')).toContainText('the stop cannot be “99”');
});
