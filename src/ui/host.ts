// What a host may refuse: a sandboxed frame, a file:// page or a strict browser. None of it throws here.

export function writeHash(hash: string, how: 'pushState' | 'replaceState'): void {
  try {
    history[how](null, '', hash);
  } catch {
    // A srcdoc frame has no address to keep.
  }
}

/** False where the clipboard is out of reach. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
