/**
 * Drops the second click of a double click, and the repeats of a held Enter. The first has often changed the
 * screen, so they would act on something unseen. A control that is meant to be pressed fast has `data-repeats`.
 */
export function dropRepeat(event: MouseEvent | KeyboardEvent): void {
  const isRepeat =
    event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail === 2;
  if (!isRepeat || (event.target instanceof Element && event.target.closest('[data-repeats], textarea')))
    return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
