import { untrack } from 'svelte';
import type { StoredFormat } from '../../formats/stored-json';
import { askToPersist, removeStorage, readStorage, writeStorage, storedKeys } from './host';

/** A record that cannot be read is left where it is, and the new one gets this added to its key. */
const SPARE = '*';
const SPARES = /\*+$/;

interface Options<Value> {
  /** Whether the records are a user's work, so that the browser is asked not to clear them. */
  isWork?: boolean;
  /** Merges this tab's unstored change with what another tab has stored. Without it, this tab's change wins. */
  merge?(ours: Value, theirs: Value): Value;
}

/**
 * Values that the browser keeps, each under a key of its own, so that no write can touch another.
 * Where storage is blocked or full, a change lasts as long as the page, and is stored once there is room.
 */
export class Records<Value> {
  private revision = $state(0);
  /* eslint-disable svelte/prefer-svelte-reactivity -- `revision` stands for these, and for storage itself. */
  private readonly unstored = new Map<string, Value>();
  /** By key, so that a value stays the same object while its text does. */
  private readonly parsed = new Map<string, { text: string; value?: Value }>();
  /* eslint-enable */

  constructor(
    private readonly prefix: string,
    private readonly format: StoredFormat<Value>,
    private readonly options: Options<Value> = {},
  ) {
    // A page that comes back from the browser's cache has missed what other tabs did meanwhile.
    for (const event of ['storage', 'pageshow']) addEventListener(event, () => this.retry());
  }

  get(id = ''): Value | undefined {
    void this.revision;
    const ours = this.unstored.get(id);
    const theirs = this.slotOf(id).value;
    return ours && theirs && this.options.merge ? this.options.merge(ours, theirs) : (ours ?? theirs);
  }

  /** The records whose ids begin with `start`. */
  entries(start = ''): [id: string, value: Value][] {
    const stored = this.keys(start).map((key) => key.slice(this.prefix.length).replace(SPARES, ''));
    const unstored = [...this.unstored.keys()].filter((id) => id.startsWith(start));
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It only drops repeats.
    return [...new Set([...stored, ...unstored])].flatMap((id): [string, Value][] => {
      const value = this.get(id);
      return value ? [[id, value]] : [];
    });
  }

  /** Whether a record, or else every one, would outlast a reload. */
  isStored(id?: string): boolean {
    void this.revision;
    return id === undefined ? this.unstored.size === 0 : !this.unstored.has(id);
  }

  /** Counts the records whose ids begin with `start` that are damaged, or from a newer release. */
  countUnreadable(start = ''): number {
    return this.keys(start).filter((key) => !this.read(key)?.value).length;
  }

  /** Applies a change to the stored value, which another tab may have changed. False if it could not be stored. */
  update(id: string, change: (value?: Value) => Value): boolean {
    return untrack(() => {
      this.unstored.set(id, change(this.get(id)));
      if (this.options.isWork) askToPersist();
      const isStored = this.save(id);
      if (isStored) this.retry();
      else this.revision++;
      return isStored;
    });
  }

  set(id: string, value: Value): boolean {
    return this.update(id, () => value);
  }

  remove(id: string): void {
    this.unstored.delete(id);
    removeStorage('localStorage', this.slotOf(id).key);
    this.retry();
  }

  private retry(): void {
    for (const [id] of this.unstored) {
      const value = this.get(id);
      if (value) this.unstored.set(id, value);
      if (!this.save(id)) break;
    }
    this.revision++;
  }

  private save(id: string): boolean {
    const value = this.unstored.get(id);
    const { key } = this.slotOf(id);
    const text = value && this.format.write(value);
    if (!text || !writeStorage('localStorage', key, text)) return false;
    this.parsed.set(key, { text, value });
    return this.unstored.delete(id);
  }

  private keys(start: string): string[] {
    void this.revision;
    return storedKeys().filter((key) => key.startsWith(this.prefix + start));
  }

  /** The first of a record's keys that is free, or that can be read. */
  private slotOf(id: string): { key: string; value?: Value } {
    for (let key = this.prefix + id; ; key += SPARE) {
      const found = this.read(key);
      if (!found || found.value) return { key, value: found?.value };
    }
  }

  private read(key: string): { value?: Value } | undefined {
    const text = readStorage('localStorage', key);
    if (text === null) return undefined;
    if (this.parsed.get(key)?.text !== text) this.parsed.set(key, { text, value: this.format.read(text) });
    return this.parsed.get(key);
  }
}
