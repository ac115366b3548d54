import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Nobody reads a new question in less. */
const DOUBLE_PRESS_MS = 300;

/** A held or doubled Enter would answer the next question unseen, so it counts once, except on `data-repeats`. */
export const singleEnter: Attachment<HTMLElement> = (element) => {
  let enteredAt = -Infinity;

  function press(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter';
    const isAgain = isEnter && (event.repeat || event.timeStamp - enteredAt < DOUBLE_PRESS_MS);
    enteredAt = isEnter ? event.timeStamp : -Infinity;
    if (!isAgain || (event.target instanceof Element && event.target.closest('[data-repeats]'))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return on(element, 'keydown', press, { capture: true });
};
