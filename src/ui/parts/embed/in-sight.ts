import type { Attachment } from 'svelte/attachments';

/** No event tells of a slide that fades, so that is looked for this often. */
const CHECK_MS = 250;

function isFaded(element: Element): boolean {
  const { parentNode } = element;
  const parent = parentNode instanceof ShadowRoot ? parentNode.host : element.parentElement;
  return getComputedStyle(element).opacity === '0' || (parent !== null && isFaded(parent));
}

/** Reports whether an element is on the screen and not hidden. */
export function watchSight(report: (isInSight: boolean) => void): Attachment {
  return (element) => {
    let timer: ReturnType<typeof setInterval> | undefined;
    const check = (): void => report(getComputedStyle(element).visibility === 'visible' && !isFaded(element));
    const observer = new IntersectionObserver((entries) => {
      clearInterval(timer);
      if (!entries[entries.length - 1].isIntersecting) return report(false);
      check();
      timer = setInterval(check, CHECK_MS);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  };
}
