import axe from 'axe-core';

/** Target size is the one rule of WCAG 2.2 AA that axe leaves off unless it is asked. */
const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
export const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe finds in a part of the page. Its script is large, so it is sent once to each page that is loaded. */
export async function violationsOn(page, part = 'html', rules = EVERY_RULE) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; undefined`);
  return page.evaluate(
    async ([part, rules]) => {
      const { violations } = await window.axe.run(part, {
        ...rules,
        iframes: false,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`));
    },
    [part, rules],
  );
}
