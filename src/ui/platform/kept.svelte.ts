import { recall, store } from './host';

/** A value that is kept in the browser. Where storage is blocked it lasts as long as the page. */
export class Kept<Value> {
  private current: Value;
  isStored = $state(true);

  constructor(
    private readonly key: string,
    private readonly read: (text: string | null) => Value,
    private readonly write: (value: Value) => string,
  ) {
    this.current = $state.raw(this.stored());
    addEventListener('storage', () => (this.current = this.stored()));
  }

  get value(): Value {
    return this.current;
  }

  /** It begins from what is stored now, since a tab that was asleep may have missed another's changes. */
  update(change: (value: Value) => Value): void {
    this.current = change(this.isStored ? this.stored() : this.current);
    this.isStored = store('localStorage', this.key, this.write(this.current));
  }

  private stored(): Value {
    return this.read(recall('localStorage', this.key));
  }
}
