// The element has the page's styles, but must not depend on the window or the page that it is in.
import type { Plugin as PostcssPlugin } from 'postcss';
import type { Plugin } from 'vite';

/** The classes that the element sets by its own size, for the named queries that they stand in for. */
const CLASSES: Record<string, string> = {
  '(--small)': '.is-small',
  '(--phone)': '.is-narrow',
  '(--medium)': '.is-medium',
};
const REM = 16;

export const shadowStyles: PostcssPlugin = {
  postcssPlugin: 'mazewalk:shadow-styles',
  OnceExit(sheet) {
    sheet.walkRules((rule) => {
      rule.selector = rule.selector.replaceAll(':root', '.root');
    });
    // A page may give its root any size of text.
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/([\d.]+)rem\b/g, (_, rems) => `${REM * rems}px`);
    });
    sheet.walkAtRules('media', (media) => {
      const name = CLASSES[media.params];
      if (name) {
        media.walkRules((rule) => {
          rule.selectors = rule.selectors.map((selector) => `:where(${name}) ${selector}`);
        });
        media.replaceWith(media.nodes ?? []);
      } else if (/--|width|height/.test(media.params)) media.remove();
    });
  },
};

/** Moves the built style sheet into the script, in place of the name ELEMENT_STYLES. */
export function stylesInScript(): Plugin {
  return {
    name: 'mazewalk:styles-in-script',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
      if (sheet?.type !== 'asset') throw new Error('The element has no style sheet.');
      Reflect.deleteProperty(bundle, sheet.fileName);
      for (const file of Object.values(bundle))
        if (file.type === 'chunk')
          file.code = file.code.replace('ELEMENT_STYLES', () => JSON.stringify(String(sheet.source)));
    },
  };
}
