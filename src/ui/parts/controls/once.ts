// The first of two quick presses has often changed the screen, so the second would act on something unseen.
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** A second press within this time cannot be an answer to a new question. */
const DOUBLE_PRESS_MS = 300;

/** A control that is meant to be pressed fast has `data-repeats`. */
function drop(event: Event): void {
  if (event.target instanceof Element && event.target.closest('[data-repeats], textarea')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drops the second click of a double click, and the repeats of a held Enter. */
export function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  if (event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail === 2)
    drop(event);
}

/** Where every press is an answer, a doubled Enter counts once too. */
export const singleEnter: Attachment<HTMLElement> = (element) => {
  let enteredAt = -Infinity;

  function press(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter';
    if (isEnter && event.timeStamp - enteredAt < DOUBLE_PRESS_MS) drop(event);
    enteredAt = isEnter ? event.timeStamp : -Infinity;
  }

  return on(element, 'keydown', press, { capture: true });
};
