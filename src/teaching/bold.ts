/** As Markdown. A vertex may have any name, and that stays text. */
export function inBold(text: string): string {
  return `**${text.replace(/[\\`*_[\]<>&~]/g, '\\$&')}**`;
}
