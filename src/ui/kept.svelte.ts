import { recall, store } from './host';

/** A value that is kept in the browser. Where storage is blocked it lasts as long as the page. */
export class Kept<Value> {
  private current: Value;

  constructor(
    private readonly key: string,
    read: (text: string | null) => Value,
    private readonly write: (value: Value) => string,
  ) {
    const stored = (): Value => read(recall('localStorage', key));
    this.current = $state.raw(stored());
    // Or this tab's next write would undo what another has done.
    addEventListener('storage', () => (this.current = stored()));
  }

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    store('localStorage', this.key, this.write(value));
  }
}
