// Browser features that a sandboxed frame, a file:// page or a strict browser may refuse. None of these throws.

/** The result of a call that the host may refuse by throwing, or else undefined. */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** Does nothing in a srcdoc frame, which has no address. */
export function writeHash(how: 'pushState' | 'replaceState', state: object, hash?: string): void {
  attempt(() => history[how](state, '', hash));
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

type Store = 'localStorage' | 'sessionStorage';

const PREFIX = 'mazewalk.';

export function readStorage(store: Store, key: string): string | null {
  return attempt(() => window[store].getItem(PREFIX + key)) ?? null;
}

/** False where storage is blocked or full. */
export function writeStorage(store: Store, key: string, text: string): boolean {
  try {
    window[store].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function removeStorage(store: Store, key: string): void {
  attempt(() => window[store].removeItem(PREFIX + key));
}

/** Mazewalk's keys in local storage, without their prefix. */
export function storedKeys(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

let hasAskedToPersist = false;

/** Asks the browser not to clear what it stores, as Safari does after seven days without a visit. It may say no. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page that is not served securely has no such storage, and a sandboxed frame is refused.
  navigator.storage?.persist?.().catch(() => {});
}

export async function setFullScreen(isWanted: boolean): Promise<void> {
  try {
    if (isWanted) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    // Without full screen, the page just fills its window.
  }
}

/** A sandboxed frame drops a download without a word, so offer a way to copy beside it. */
export function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // Some browsers read the blob only once the user has chosen where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Lets a hosted copy open again with no network, where the host has sw.js and allows service workers. */
export async function keepForOffline(): Promise<void> {
  if (!location.protocol.startsWith('http')) return;
  // The narrowest scope that holds this page, so that its neighbours keep whatever worker they have.
  const scope = location.origin + location.pathname;
  const script = new URL('sw.js', scope).href;
  try {
    const present = await navigator.serviceWorker.getRegistration(scope);
    const isTaken = present?.scope === scope && present.active && present.active.scriptURL !== script;
    if (!isTaken) await navigator.serviceWorker.register(script, { scope });
  } catch {
    // The app then needs the network to open, and for nothing else.
  }
}
