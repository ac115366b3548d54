/** A copy of the head or body, with only the elements that the built file marks as its own. */
function ownPartOf(part: HTMLElement): HTMLElement {
  const copy = document.createElement(part.localName);
  for (const element of part.querySelectorAll('[data-own]')) copy.append(element.cloneNode(true), '\n');
  return copy;
}

// Taken before the app is mounted, which changes the title.
const page = Object.assign(document.createElement('html'), { lang: 'en' });
page.append(ownPartOf(document.head), ownPartOf(document.body));

/**
 * The built file, without the screen or whatever a host or an extension has added.
 * It comes from the document because a file:// page cannot fetch itself.
 */
export function pageSource(): string {
  return `<!doctype html>\n${page.outerHTML}\n`;
}
