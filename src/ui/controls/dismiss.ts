import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Calls back on Escape, and when a click or the focus lands outside the element. */
export function dismissable(dismiss: (byEscape: boolean) => void): Attachment {
  return (element) => {
    const ifOutside = (event: Event): void => {
      if (!event.composedPath().includes(element)) dismiss(false);
    };
    const removers = [
      // Not pointerdown: a field must lose the focus, and so apply its text, before it is removed.
      on(document, 'click', ifOutside, { capture: true }),
      on(document, 'focusin', ifOutside),
      on(document, 'keydown', ({ key }) => key === 'Escape' && dismiss(true)),
    ];
    return () => removers.forEach((remove) => remove());
  };
}
