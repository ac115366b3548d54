import { createContext } from 'svelte';
import { PALETTES, type Palette, type Theme } from '../../drawing/pens/palette';

// A context, since each embedded player may have a theme of its own.
const [getTheme, setTheme] = createContext<() => Theme>();

export { setTheme };

/** The colours of the theme that a component is shown in. Call it while the component initialises. */
export function usePalette(): () => Palette {
  const theme = getTheme();
  return () => PALETTES[theme()];
}
