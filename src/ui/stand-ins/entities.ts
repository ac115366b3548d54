// Takes the place of the `entities` package in the page, since a browser has its own table of them.

const decoder = document.createElement('textarea');

/** markdown-it passes one `&name;`, and expects it back where it names no character. */
export function decodeHTMLStrict(entity: string): string {
  decoder.innerHTML = entity;
  // A browser also decodes the start of an unknown name, and makes "¬it;" of "&notit;".
  const isPartial = decoder.value.endsWith(';') && entity !== '&semi;';
  return isPartial ? entity : decoder.value;
}
