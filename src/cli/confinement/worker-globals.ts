// Makes an empty context look enough like a browser's worker for Pyodide and for a learner's program. All of it is made
// inside the context, since any object from outside leads back to Node.
import { deserialize, serialize } from '@ungap/structured-clone';
import { strFromU8, strToU8 } from 'fflate';

/** All that the context has from outside. */
export interface Bridge {
  send(message: string): void;
  atob(text: string): string;
  now(): number;
  /** Has `takeTurn` called once the waiting promises have run. */
  requestTurn(): void;
}

const { bridge } = globalThis as unknown as { bridge: Bridge };
Reflect.deleteProperty(globalThis, 'bridge');

const asText = String;

/** Wraps a function from outside, so that it is given only text and none of its errors reach the context. */
function guarded<Result>(outer: (text: string) => Result): (value?: unknown) => Result {
  return (value) => {
    const text = asText(value);
    try {
      return outer(text);
    } catch {
      throw new RangeError('Maximum call stack size exceeded');
    }
  };
}

class Utf8Encoder {
  encode(text = ''): Uint8Array {
    return strToU8(text);
  }
}

class Decoder {
  constructor(private readonly encoding = 'utf-8') {}

  decode(bytes = new Uint8Array()): string {
    return strFromU8(bytes, this.encoding === 'latin1');
  }
}

/** Pyodide's URLs are absolute and only name its two files, so none needs parsing. */
class StubUrl {
  constructor(readonly href: string) {}

  toString(): string {
    return this.href;
  }
}

class BytesResponse {
  readonly ok = true;

  constructor(private readonly bytes: Uint8Array) {}

  async arrayBuffer(): Promise<ArrayBufferLike> {
    return this.bytes.buffer;
  }
}

function refuseNetwork(): never {
  throw new Error('A program here cannot use the network.');
}

const requestTurn = guarded(bridge.requestTurn);
const turns: (() => void)[] = [];

function setImmediate(act: () => void): void {
  turns.push(act);
  requestTurn();
}

function reportRejection(): void {
  const reason = Reflect.get(globalThis, 'rejection');
  Reflect.deleteProperty(globalThis, 'rejection');
  self.onunhandledrejection?.({ reason } as PromiseRejectionEvent);
}

/** A task's program has answered before any timer could fire, and a script is given timers of its own. */
const neverFire = (): number => 0;

/** Python needs this to start. It need not be secure, since `random` is seeded again for each call. */
function getRandomValues(bytes: Uint8Array): Uint8Array {
  bytes.set(bytes.map(() => 256 * Math.random()));
  return bytes;
}

Object.assign(globalThis, {
  self: globalThis,
  WorkerGlobalScope: Object,
  location: new StubUrl('https://python.invalid/'),
  postMessage: guarded(bridge.send),
  atob: guarded(bridge.atob),
  performance: { now: guarded(bridge.now) },
  crypto: { getRandomValues },
  structuredClone: (value: unknown) => deserialize(serialize(value)),
  queueMicrotask: (act: () => void) => void Promise.resolve().then(act),
  setImmediate,
  takeTurn: () => turns.shift()?.(),
  reportRejection,
  setTimeout: neverFire,
  setInterval: neverFire,
  clearTimeout: neverFire,
  clearInterval: neverFire,
  TextEncoder: Utf8Encoder,
  TextDecoder: Decoder,
  URL: StubUrl,
  Response: BytesResponse,
  fetch: refuseNetwork,
});

// Node's own streaming functions want its own Response, and throw its own errors.
Object.assign(WebAssembly, {
  compileStreaming: undefined,
  instantiateStreaming: async (response: Promise<Response>, imports: WebAssembly.Imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports),
});
