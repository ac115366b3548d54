import type { Attachment } from 'svelte/attachments';

/** Calls back when the element, or one of the children that it begins with, changes its size. */
export function onResize(callback: () => void): Attachment {
  return (element) => {
    const observer = new ResizeObserver(callback);
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  };
}
