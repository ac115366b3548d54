import svelte from 'eslint-plugin-svelte';

const own = svelte.processors.svelte;

/** A component's style block, moved down to the lines that it has in the file. */
function stylesOf(text) {
  const [, before = '', styles = ''] = /^(.*\n)<style>(.*)<\/style>/s.exec(text) ?? [];
  return before.replace(/.+/g, '') + styles;
}

/** Svelte's ESLint processor, which here also hands each style block to the rules for CSS. */
export const svelteWithStyles = {
  ...own,
  preprocess: (text, file) => [
    ...own.preprocess(text, file),
    { text: stylesOf(text), filename: 'style.css' },
  ],
  postprocess: ([script, styles], file) => [...own.postprocess([script], file), ...styles],
};
