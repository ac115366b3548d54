// Not Svelte's MediaQuery, which asks the browser at every reading. Chromium sends no news of a change that has
// already been read, and the other readers would be left behind.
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
