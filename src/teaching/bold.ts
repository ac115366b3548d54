/** As Markdown. The text is escaped, since a vertex may have any name. */
export function inBold(text: string): string {
  return `**${text.replace(/[\\`*_[\]<>&~]/g, '\\$&')}**`;
}
