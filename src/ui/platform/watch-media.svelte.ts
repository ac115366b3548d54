// Not Svelte's MediaQuery, which asks the browser at every read. Chromium fires no event for a change that has
// already been read, so the other readers would go stale.
class WatchedMedia {
  current: boolean;

  constructor(private readonly list: MediaQueryList) {
    this.current = $state(list.matches);
    this.list.onchange = ({ matches }) => (this.current = matches);
  }
}

const watched: Record<string, WatchedMedia> = {};

/** Whether a media query holds, as reactive state. */
export const watchMedia = (query: string): Readonly<WatchedMedia> =>
  (watched[query] ??= new WatchedMedia(matchMedia(query)));
