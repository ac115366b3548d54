// What a host may refuse: a sandboxed frame, a file:// page or a strict browser. None of it throws here.

export function writeHash(how: 'pushState' | 'replaceState', state: object, hash?: string): void {
  try {
    history[how](state, '', hash);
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

type Store = 'localStorage' | 'sessionStorage';

const PREFIX = 'mazewalk.';

export function recall(store: Store, key: string): string | null {
  try {
    return window[store].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** False where storage is blocked or full. */
export function store(store: Store, key: string, text: string): boolean {
  try {
    window[store].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function forget(store: Store, key: string): void {
  try {
    window[store].removeItem(PREFIX + key);
  } catch {
    // Nothing was stored.
  }
}

/** All that `recall` has in local storage. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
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
    // The page then fills the window that it has.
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
