import type { Attachment } from 'svelte/attachments';

/** Calls back when the element, or one of the children that it begins with, changes its size. */
export function onResize(callback: (element: Element) => void): Attachment {
  return (element) => {
    const observer = new ResizeObserver(() => callback(element));
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  };
}
