import { writeHash } from './host';

/** Safari allows 100 address changes in 30 seconds. A burst of 30, then two a second, stays below that. */
const BURST = 30;
const REFILL_MS = 500;
const MOVING_INTERVAL_MS = 1000;

export interface Route {
  path: string;
  query: string;
}

function routeOf(hash: string): Route {
  const [path, ...query] = hash.replace(/^#/, '').split('?');
  return { path: path.replace(/\/+$/, '') || '/', query: query.join('?') };
}

class Address {
  /** A new object each time that the user goes somewhere. A screen's own updates leave it alone. */
  route = $state.raw(routeOf(location.hash));

  /** Whether the user has gone anywhere since the page was loaded. */
  hasMoved = false;
  /** The state of the screen, even where the address could not be written, or not yet. */
  latest = location.hash;

  private known = location.hash;
  private readonly leftAt: Record<string, string> = {};
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When all the writes so far will have been paid off. */
  private clearAt = 0;
  private isNewEntry = false;

  constructor() {
    addEventListener('hashchange', () => {
      clearTimeout(this.timer);
      this.isNewEntry = false;
      this.known = this.latest = location.hash;
      this.hasMoved = true;
      this.route = routeOf(location.hash);
    });
  }

  /** Goes to another screen at once, even where the host lets no address be kept. */
  go(hash: string): void {
    this.isNewEntry = hash !== this.known;
    this.keep(hash);
    this.hasMoved = true;
    this.route = routeOf(hash);
    scrollTo(0, 0);
  }

  /** A screen's address as the user last had it, so that a look elsewhere loses no prepared maze. */
  lastAt(path: string): string {
    return this.leftAt[path] ?? `#${path}`;
  }

  /** Leaves this address in the history for Back to return to. The next one gets an entry of its own. */
  remember(hash: string): void {
    this.keep(hash);
    this.isNewEntry = true;
  }

  /** Keeps the address up to date with the screen, without adding to the history. */
  keep(hash: string): void {
    this.latest = this.leftAt[routeOf(hash).path] = hash;
    clearTimeout(this.timer);
    // If the two differ, the user has just gone elsewhere and the event is on its way.
    if (hash === this.known || location.hash !== this.known) return;
    const now = performance.now();
    const wait = this.clearAt - now - BURST * REFILL_MS;
    if (wait > 0) {
      this.timer = setTimeout(() => this.keep(hash), wait);
      return;
    }
    this.clearAt = Math.max(this.clearAt, now) + REFILL_MS;
    writeHash(hash, this.isNewEntry ? 'pushState' : 'replaceState');
    this.isNewEntry = false;
    this.known = location.hash;
  }
}

export const address = new Address();

/** For a screen's set-up: keeps its state in the address, at once when at rest and now and then when moving. */
export function keepAddress(hash: () => string, isMoving: () => boolean): void {
  $effect(() => {
    if (!isMoving()) return address.keep(hash());
    const timer = setInterval(() => address.keep(hash()), MOVING_INTERVAL_MS);
    return () => clearInterval(timer);
  });
}
