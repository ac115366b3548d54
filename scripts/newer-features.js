import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { browserslist } = require('../package.json');
const { api, javascript } = require('@mdn/browser-compat-data');

function isIn(browser, { support }) {
  const [name, version] = browser.toLowerCase().split(' ');
  return [support[name]]
    .flat()
    .filter((entry) => entry.version_added && !entry.prefix && !entry.alternative_name && !entry.flags)
    .some((entry) => parseFloat(entry.version_added.replace('≤', '')) <= Number(version));
}

const isNewer = ({ __compat }) => __compat && !browserslist.every((browser) => isIn(browser, __compat));

/** Every class and member that one of the oldest browsers lacks, by MDN's tables, as [class, member?]. */
export const NEWER_FEATURES = Object.entries({ ...api, ...javascript.builtins }).flatMap(
  ([owner, members]) => [
    ...Object.keys(members)
      .filter((member) => isNewer(members[member]))
      .map((member) => [owner, member.replace(/_static$/, '')]),
    ...(isNewer(members) ? [[owner]] : []),
  ],
);
