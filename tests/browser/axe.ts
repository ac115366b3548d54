import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Target size is the one rule of WCAG 2.2 AA that axe leaves off unless it is asked. */
export const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
export const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe finds in a part of the page. Its script is large, so it is sent once to each page that is loaded. */
export async function violationsOn(page, part = 'html', rules = EVERY_RULE) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; undefined`);
  return page.evaluate(
    async ([part, rules]) => {
      const { violations } = await window.axe.run(part, {
        ...rules,
        iframes: false,
        resultTypes: ['violations'],
        // A violation is told by its HTML, and working out selectors takes a quarter of the time.
        selectors: false,
      });
      return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`));
    },
    [part, rules],
  );
}
