import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Lets the arrow keys move among an element's links, so that Tab need stop at only the first. */
export function arrowKeys(columns = 1): Attachment {
  return (element) =>
    on(element, 'keydown', (event) => {
      const { key, altKey, metaKey } = event as KeyboardEvent;
      const links = [...element.querySelectorAll('a')];
      const at = links.findIndex((link) => link === event.target);
      const targets: Record<string, number> = {
        ArrowLeft: at - 1,
        ArrowRight: at + 1,
        ArrowUp: at - columns,
        ArrowDown: at + columns,
        Home: 0,
        End: links.length - 1,
      };
      if (!(key in targets) || altKey || metaKey) return;
      event.preventDefault();
      // Otherwise the screen's shortcuts would handle the key too.
      event.stopPropagation();
      links[targets[key]]?.focus();
    });
}
