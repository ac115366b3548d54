// Plain code, such as a link's parser or a lesson's figures, sometimes needs the result of a long job. It asks a
// Memo. Run `patiently`, such code is broken off there, and is run again once the job is done.
import { failure, finish, type Job, type Outcome } from './job';

class Unready {
  constructor(readonly job: Job) {}
}

let isPatient = false;

/** Runs plain code as a job. It may be run more than once, so it must change nothing before its last Memo. */
export function* patiently<Result>(work: () => Result): Job<Result> {
  for (;;) {
    const wasPatient = isPatient;
    let unready: Unready;
    try {
      isPatient = true;
      return work();
    } catch (error) {
      if (!(error instanceof Unready)) throw error;
      unready = error;
    } finally {
      isPatient = wasPatient;
    }
    yield;
    yield* unready.job;
  }
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** A store that keeps only its newest entries. */
export class Newest<Key, Value> extends Map<Key, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size === this.most) this.delete([...this.keys()][0]);
    return super.set(key, value);
  }
}

/** The results of jobs, each worked out once. */
export class Memo<Key, Value> {
  constructor(private readonly known: Store<Key, Outcome<Value>> = new Map()) {}

  get(key: Key, begin: () => Job<Value>): Value {
    const outcome = this.known.get(key);
    if (outcome) return outcome();
    const job = this.learning(key, begin);
    if (!job.next().done && isPatient) throw new Unready(job);
    finish(job);
    return this.get(key, begin);
  }

  set(key: Key, value: Value): void {
    this.known.set(key, () => value);
  }

  private *learning(key: Key, begin: () => Job<Value>): Job {
    try {
      this.set(key, yield* begin());
    } catch (error) {
      if (error instanceof Unready) throw error;
      this.known.set(key, failure(error));
    }
  }
}
