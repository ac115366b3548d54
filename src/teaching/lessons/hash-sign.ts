// YAML takes every " #" for a comment, but a teacher who writes "Challenge #1" means no such thing.

const SENTENCE_END = /[.?!…]["'”’)*_]*$/;
const LEADS_ON = /\b(a|an|and|as|by|is|of|or|the|to|with)$/i;

/** Unquoted words with as much of their "comment" as belongs to them. `isCut` says that more may. */
export function mendWords(text: string, comment: string): { text: string; isCut: boolean } {
  const isText = /^\s+#\d/.test(comment) || (/^ #\S/.test(comment) && !SENTENCE_END.test(text));
  // A # with a space on each side always begins a comment.
  const end = isText ? comment.search(/\s+#\s|$/) : 0;
  const words = text + comment.slice(0, end);
  const rest = comment.slice(end);
  const seemsToGoOn = LEADS_ON.test(words) || (SENTENCE_END.test(rest.trim()) && !SENTENCE_END.test(words));
  return { text: words.trim(), isCut: /^ # +[^A-Z\s]/.test(rest) && seemsToGoOn };
}
