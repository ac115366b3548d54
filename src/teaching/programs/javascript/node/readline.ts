// The `readline` module. As at a terminal, a line arrives only when the program is ready for it.
import { EventEmitter } from 'eventemitter3';
import type { EventLoop } from './event-loop';
import { noInput } from './files';
import { Readable, type Writable } from './streams';

interface Options {
  input: Readable;
  output?: Writable;
  prompt?: string;
}

export class LineReader extends EventEmitter {
  private answer?: (line: string) => void;
  private isClosed = false;

  constructor(
    private readonly options: Options,
    private readonly loop: EventLoop,
  ) {
    super();
    this.schedule();
  }

  override on(event: string | symbol, listener: (...values: unknown[]) => void): this {
    if (event === 'line') this.schedule();
    return super.on(event, listener);
  }

  override once(event: string | symbol, listener: (...values: unknown[]) => void): this {
    if (event === 'line') this.schedule();
    return super.once(event, listener);
  }

  /** With no callback it is the `question` of `readline/promises`. */
  question(query: string, callback?: (line: string) => void): Promise<string> | undefined {
    this.options.output?.write(query);
    if (this.options.input.text === '') throw noInput('from standard input');
    this.schedule();
    this.answer = callback;
    return callback ? undefined : new Promise((resolve) => (this.answer = resolve));
  }

  setPrompt(prompt: string): void {
    this.options.prompt = prompt;
  }

  prompt(): void {
    this.options.output?.write(this.options.prompt ?? '> ');
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncIterator<string> {
    for (let line; !this.isClosed && (line = this.options.input.readLine()) !== null;) yield line;
    this.close();
  }

  private schedule(): void {
    this.loop.defer(() => this.deliver());
  }

  private deliver(): void {
    while (!this.isClosed && (this.answer || this.listenerCount('line') > 0)) {
      const { answer } = this;
      const line = this.options.input.readLine();
      this.answer = undefined;
      if (line === null) return this.close();
      if (answer) {
        this.schedule();
        return answer(line);
      }
      this.emit('line', line);
    }
  }
}

export function createReadline(loop: EventLoop): object {
  const createInterface = (first: Options | Readable, output?: Writable): LineReader =>
    new LineReader(first instanceof Readable ? { input: first, output } : { ...first }, loop);
  return { createInterface, promises: { createInterface } };
}
