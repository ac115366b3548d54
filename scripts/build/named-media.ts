import { MEDIA } from '../../src/ui/style/media.ts';

/** A PostCSS plugin that puts the queries of media.ts in place of their names, so scripts and styles share them. */
export const namedMedia = {
  postcssPlugin: 'mazewalk:named-media',
  AtRule: {
    media(rule: { params: string }): void {
      rule.params = rule.params.replace(/\(--(\w+)\)/g, (_, name: string) => {
        if (!MEDIA[name]) throw new Error(`There is no media query called --${name}.`);
        return MEDIA[name];
      });
    },
  },
};
