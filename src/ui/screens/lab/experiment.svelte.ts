import type { Census } from '../../../teaching/lab/census';
import {
  DEFAULT_LAB,
  fittingGenerators,
  readLabLink,
  refusalOf,
  surveyedPlot,
  type LabLink,
} from '../../../teaching/lab/lab-link';
import { seedAfter } from '../../../teaching/lab/sample';
import type { Sampling } from '../../../teaching/lab/sampling';
import { SMALL_GRID } from '../../../teaching/lab/small-mazes';
import type { Survey } from '../../../teaching/lab/survey';
import { Sampler } from './sampler.svelte';

function ordersOf(link: LabLink, kind: Sampling['kind']): Sampling[] {
  const { shape, rows, cols } = kind === 'census' ? SMALL_GRID : surveyedPlot(link);
  const count = kind === 'census' ? link.censusCount : link.count;
  return link.generators.map((generator) => ({ kind, generator, shape, rows, cols, count, seed: link.seed }));
}

/** The lab's settings, and what has been sampled for them. */
export class Experiment {
  link = $state.raw(DEFAULT_LAB);
  linkProblems = $state.raw<string[]>([]);
  readonly sampler = new Sampler();

  readonly isCensus = $derived(this.link.view === 'census');
  /** How many mazes each generator makes for the view. */
  readonly count = $derived(this.isCensus ? this.link.censusCount : this.link.count);
  readonly refusal = $derived(refusalOf(this.link));
  /** What the view needs. */
  readonly orders = $derived(this.refusal ? [] : ordersOf(this.link, this.isCensus ? 'census' : 'survey'));
  readonly results = $derived(this.orders.flatMap((order) => this.sampler.resultOf(order) ?? []));
  readonly surveys = $derived(this.results.filter((result): result is Survey => 'values' in result));
  readonly censuses = $derived(this.results.filter((result): result is Census => 'counts' in result));

  constructor(query: string) {
    ({ link: this.link, problems: this.linkProblems } = readLabLink(query));
    this.sample();
  }

  change(changes: Partial<LabLink>): void {
    const before = JSON.stringify(this.orders);
    const link = { ...this.link, ...changes };
    const generators = fittingGenerators(surveyedPlot(link).shape, link.generators);
    this.link = { ...link, generators, shown: generators.find((id) => id === link.shown) ?? null };
    // Another look at the same sample neither restarts it nor undoes a cancel.
    if (JSON.stringify(this.orders) !== before) this.sample();
  }

  /** Moves on to the seeds after these, so that the two samples share none. */
  nextSample(): void {
    this.change({ seed: seedAfter(this.link.seed, this.count) });
  }

  sample(): void {
    this.sampler.keepOnly([...ordersOf(this.link, 'survey'), ...ordersOf(this.link, 'census')]);
    this.sampler.start(this.orders);
  }
}
