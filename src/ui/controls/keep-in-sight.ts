import type { Attachment } from 'svelte/attachments';

/** Scrolls a reply into view whenever its text changes, since in a small window it may lie below the fold. */
export function keepInSight(text: string): Attachment {
  return (element) => {
    // Only as a reply to the user, or an embedded page would scroll its host as it loads.
    if (text !== '' && document.hasFocus()) element.scrollIntoView({ block: 'nearest' });
  };
}
