import { proxy } from 'comlink';
import type { Operation } from '../../../player/operation';
import type { Sampled, Sampling } from '../../../teaching/lab/sampling';
import { inWorker } from '../../platform/in-worker';
import { Work } from '../../platform/work.svelte';

/** The results outlive the screen, so that a look at a maze and Back samples nothing again. */
let lastResults: Record<string, Sampled> = {};

/** Does samplings one after another off the main thread. A result is filed under its order, so none can go stale. */
export class Sampler {
  readonly work = new Work();
  failure = $state<string | null>(null);
  private results = $state.raw(lastResults);

  resultOf(order: Sampling): Sampled | undefined {
    return this.results[JSON.stringify(order)];
  }

  /** Drops the results of all other samplings. */
  keepOnly(orders: readonly Sampling[]): void {
    const keys = orders.map((order) => JSON.stringify(order));
    this.keep(Object.fromEntries(Object.entries(this.results).filter(([key]) => keys.includes(key))));
  }

  /** Does those that have no result yet, in place of whatever was under way. */
  start(orders: readonly Sampling[]): void {
    this.failure = null;
    this.work.start((operation) => this.sample(orders, operation), {
      onError: (error) =>
        (this.failure = `Sampling stopped. ${error instanceof Error ? error.message : error}`),
    });
  }

  private async sample(orders: readonly Sampling[], operation: Operation): Promise<void> {
    for (const [index, order] of orders.entries()) {
      if (this.resultOf(order)) continue;
      const { signal, report } = operation.part(index, orders.length);
      const result = await inWorker<Sampled>(signal, (tasks) => tasks.sample(order, proxy(report)));
      this.keep({ ...this.results, [JSON.stringify(order)]: result });
    }
  }

  private keep(results: Record<string, Sampled>): void {
    this.results = lastResults = results;
  }
}
