import type { PythonFiles } from '../../teaching/programs/protocol';
import { PYTHON_ID } from './python-files';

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
export function pageSource(python?: PythonFiles): string {
  const copy = page.cloneNode(true) as HTMLElement;
  if (python) {
    const text = JSON.stringify(python).replaceAll('<', '\\u003c');
    copy.lastChild?.appendChild(
      Object.assign(document.createElement('script'), { id: PYTHON_ID, type: 'application/json', text }),
    );
  }
  return `<!doctype html>\n${copy.outerHTML}\n`;
}
