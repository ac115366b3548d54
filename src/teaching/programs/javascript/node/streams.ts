// Buffers and streams, over texts in memory.
import { EventEmitter } from 'eventemitter3';
import type { EventLoop } from './event-loop';

export class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(new Uint8Array(this));
  }
}

export const bytesOf = (data: string | ArrayLike<number>): Bytes =>
  new Bytes(typeof data === 'string' ? new TextEncoder().encode(data) : data);

export const BUFFER = {
  from: bytesOf,
  concat: (parts: Bytes[]) => bytesOf(parts.join('')),
  isBuffer: (value: unknown) => value instanceof Bytes,
};

/** Gives all of its text as one chunk. Whatever reads it shares one position. */
export class Readable extends EventEmitter {
  private position = 0;
  private isFlowing = false;

  constructor(
    readonly text: string,
    private readonly loop: EventLoop,
    private encoding?: string,
  ) {
    super();
  }

  override on(event: string | symbol, listener: (...values: unknown[]) => void): this {
    if (event === 'data' || event === 'readable') this.resume();
    return super.on(event, listener);
  }

  override once(event: string | symbol, listener: (...values: unknown[]) => void): this {
    if (event === 'data' || event === 'readable') this.resume();
    return super.once(event, listener);
  }

  override addListener(event: string | symbol, listener: (...values: unknown[]) => void): this {
    return this.on(event, listener);
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    if (!this.isFlowing) this.loop.defer(() => this.flow());
    this.isFlowing = true;
    return this;
  }

  /** There is only one chunk, so there is nothing to hold back. */
  pause(): this {
    return this;
  }

  destroy(): this {
    return this.removeAllListeners();
  }

  read(): string | Bytes | null {
    const rest = this.text.slice(this.position);
    this.position = this.text.length;
    return rest === '' ? null : this.encoding ? rest : bytesOf(rest);
  }

  readLine(): string | null {
    if (this.position >= this.text.length) return null;
    const ending = /\r\n?|\n|$/g;
    ending.lastIndex = this.position;
    const line = this.text.slice(this.position, ending.exec(this.text)?.index);
    this.position = ending.lastIndex;
    return line;
  }

  async *[Symbol.asyncIterator](): AsyncIterator<string | Bytes> {
    const chunk = this.read();
    if (chunk) yield chunk;
  }

  private flow(): void {
    this.emit('readable');
    const chunk = this.listenerCount('data') > 0 && this.read();
    if (chunk) this.emit('data', chunk);
    this.loop.defer(() => ['end', 'close'].forEach((event) => this.emit(event)));
  }
}

export class Writable extends EventEmitter {
  constructor(private readonly onText: (text: string) => void) {
    super();
  }

  write(data: unknown, ...rest: unknown[]): boolean {
    this.onText(String(data));
    const callback = rest.at(-1);
    if (typeof callback === 'function') void Promise.resolve().then(() => callback());
    return true;
  }

  end(data?: unknown): void {
    if (typeof data === 'string') this.write(data);
  }
}
