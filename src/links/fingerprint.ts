/** A 32-bit number that stands for a text, by FNV-1a. Hand-ins depend on it, so it may not change. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export const shortFingerprint = (text: string): string => fingerprint(text).toString(36);
