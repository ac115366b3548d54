import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Calls back on Escape, and when a click or the focus lands outside the element and whatever matches `spared`. */
export function dismissable(dismiss: (byEscape: boolean) => void, spared?: string): Attachment {
  return (element) => {
    const isInside = (event: Event): boolean =>
      event
        .composedPath()
        .some((each) => each === element || (spared && each instanceof Element && each.matches(spared)));
    // A selection that is released outside also counts as a click there.
    let wasPressInside = false;
    const removers = [
      // Not pointerdown: a field must lose the focus, and so apply its text, before it is removed.
      on(document, 'click', (event) => !wasPressInside && !isInside(event) && dismiss(false), {
        capture: true,
      }),
      on(document, 'pointerdown', (event) => (wasPressInside = isInside(event)), { capture: true }),
      on(document, 'focusin', (event) => !isInside(event) && dismiss(false)),
      on(document, 'keydown', (event) => {
        if (event.key !== 'Escape') return;
        // Otherwise the same press would also leave Present mode.
        event.preventDefault();
        dismiss(true);
      }),
    ];
    return () => removers.forEach((remove) => remove());
  };
}
