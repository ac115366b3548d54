import { parted, type PartedAddress } from './long-address';
import { TabHistory } from './tab-history';

/** Safari allows 100 address changes in 30 seconds. A burst, then two a second, stays below that. */
const BURST = 30;
/** Some are held back for new entries, so that Back works straight after a flurry of steps. */
const NEW_ENTRY_BURST = 36;
const REFILL_MS = 500;

export interface Route {
  path: string;
  query: string;
}

function routeOf(hash: string): Route {
  const [path, ...query] = hash.replace(/^#/, '').split('?');
  return { path: path.replace(/\/+$/, '') || '/', query: query.join('?') };
}

class Address {
  private readonly history = new TabHistory();
  /** The state of the screen in full, even where the address could not be written, or not yet. */
  latest = this.history.open();
  /** A new object each time that the user goes somewhere. A screen's own updates leave it alone. */
  route = $state.raw(routeOf(this.latest));
  /** Whether the user has gone anywhere since the page was loaded. */
  hasMoved = false;
  /** Whether the screen's maze is too big for a link. */
  isShortened = $state(false);
  /** Whether such a maze will outlast a reload. */
  isBulkStored = $state(true);
  /** Gives the address of a screen that it has not caught up with. */
  ahead: (() => string) | undefined;
  private readonly leftAt: Record<string, string> = {};
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When all the writes so far will have been paid off. */
  private clearAt = 0;
  private isNewEntry = false;

  constructor() {
    addEventListener('hashchange', () => {
      this.catchUp();
      clearTimeout(this.timer);
      this.isNewEntry = false;
      this.latest = this.history.arrive();
      this.hasMoved = true;
      this.route = routeOf(this.latest);
    });
    addEventListener('pagehide', () => {
      this.catchUp();
      this.history.close(this.history.wasLeft ? location.hash : this.latest);
    });
  }

  /** Goes to another screen at once, even where the host lets no address be kept. */
  go(hash: string): void {
    this.catchUp();
    this.isNewEntry ||= hash !== this.latest;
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
    const parts = this.note(hash);
    clearTimeout(this.timer);
    if (this.history.wasLeft || this.history.holds(parts)) return;

    const now = performance.now();
    const wait = this.clearAt - now - (this.isNewEntry ? NEW_ENTRY_BURST : BURST) * REFILL_MS;
    if (wait > 0) {
      this.timer = setTimeout(() => this.keep(this.latest), wait);
      return;
    }
    this.clearAt = Math.max(this.clearAt, now) + REFILL_MS;
    this.history.write(parts, this.isNewEntry);
    this.isNewEntry = false;
    this.isBulkStored = this.history.isBulkStored;
  }

  private note(hash: string): PartedAddress {
    const parts = parted(hash);
    this.latest = this.leftAt[routeOf(parts.short).path] = hash;
    this.isShortened = parts.bulk !== '';
    if (!this.isNewEntry) this.history.note(parts);
    return parts;
  }

  private catchUp(): void {
    if (this.ahead) this.note(this.ahead());
  }
}

export const address = new Address();
