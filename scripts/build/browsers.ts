import manifest from '../../package.json' with { type: 'json' };

/** The oldest browsers that Mazewalk supports, as the bundler names them. */
export const TARGET = manifest.browserslist.map((browser) => browser.toLowerCase().replace(' ', ''));

export const BROWSERS_IN_WORDS = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  manifest.browserslist,
);
