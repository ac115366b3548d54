import { plainSpaces } from '../../formats/text/lines';

/** Matches what mail programs insert at a line break: quoting marks, soft breaks and HTML. */
export const LINE_BREAK = String.raw`(?:\s|[>|]|&gt;|=(?:20)?\r?\n|<br ?/?>|</?(?:div|p)>)`;

const LINE_BREAKS = new RegExp(`${LINE_BREAK}+`, 'g');

/** A text on one line, with no spaces and no quoting marks. */
export const unwrapMail = (text: string): string => plainSpaces(text).replace(LINE_BREAKS, '');
