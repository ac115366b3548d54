import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export const isModifier = ({ key }: KeyboardEvent): boolean =>
  ['Shift', 'Control', 'Alt', 'Meta'].includes(key);

/**
 * Calls back at each sign that the user no longer means the cell that was pointed at. `pointerleave` is not enough:
 * a finger or a clicker never sends it, and nor does an entry of the queue that is removed under the mouse.
 * It runs before the target's own handlers, which may point again.
 */
export function whenAttentionMoves(stopPointing: () => void): Attachment {
  return (surface) => {
    const elsewhere = ({ target }: Event): void => void (target !== surface && stopPointing());
    const removers = [
      on(window, 'pointerover', elsewhere, { capture: true }),
      on(window, 'pointerdown', elsewhere, { capture: true }),
      on(window, 'keydown', (event) => isModifier(event) || stopPointing(), { capture: true }),
      on(window, 'scroll', stopPointing),
      on(window, 'blur', stopPointing),
      on(window, 'popstate', stopPointing),
    ];
    return () => removers.forEach((remove) => remove());
  };
}
