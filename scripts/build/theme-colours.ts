import type { Plugin } from 'postcss';
import { COLOURS } from '../../src/drawing/pens/colours.ts';

/** Writes a theme's colours as variables, so that pictures and styles share them. */
export const themeColours: Plugin = {
  postcssPlugin: 'mazewalk:theme-colours',
  Declaration: {
    '--colours'(declaration) {
      const colours = Object.entries(COLOURS[declaration.value as keyof typeof COLOURS]);
      declaration.replaceWith(
        colours.map(([name, value]) => declaration.clone({ prop: `--${name}`, value })),
      );
    },
  },
};
