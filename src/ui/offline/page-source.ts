/**
 * The built file, put together from the elements that it marks as its own. A file:// page cannot fetch itself,
 * and the rest of the document holds the screen, and whatever a host or an extension has added.
 * It is read before the app is mounted, which changes the title.
 */
const [HEAD, BODY] = [document.head, document.body].map((part) =>
  Array.from(part.querySelectorAll('[data-own]'), (element) => element.outerHTML),
);

export function pageSource(): string {
  const lines = ['<!doctype html>', '<html lang="en">', '<head>', ...HEAD, '</head>'];
  return [...lines, '<body>', ...BODY, '</body>', '</html>', ''].join('\n');
}
