<!-- How far the sampling has got, and the way to stop it or take it up again. -->
<script lang="ts">
  import { counted } from '../../../algorithms/words';
  import { plotInBrief } from '../../../maze/shapes';
  import { nameOf } from '../../../teaching/lab/wording';
  import type { Experiment } from './experiment.svelte';

  const { experiment }: { experiment: Experiment } = $props();

  const { sampler, orders, results } = $derived(experiment);
  const isUnfinished = $derived(results.length < orders.length);
  const news = $derived.by(() => {
    const current = orders.find((order) => !sampler.resultOf(order));
    if (current && sampler.work.isBusy) return `Sampling ${nameOf(current)}…`;
    if (isUnfinished)
      return `Stopped, with ${results.length} of ${counted(orders.length, 'generator')} done.`;
    if (orders.length === 0) return 'Nothing was sampled.';
    const [{ count, shape = 'square', rows, cols, seed }] = orders;
    const aside = shape === experiment.link.shape ? '' : ' This view is of squares only.';
    return `Sampled ${counted(count, 'maze')} of ${plotInBrief({ shape, rows, cols })} from each generator, with seeds counting up from ${seed}.${aside}`;
  });
</script>

<div class="row">
  <p class="hint" role="status" aria-label="Sampling">{news}</p>
  {#if sampler.work.isBusy}
    <progress aria-label="Sampled so far" value={sampler.work.share ?? 0}></progress>
  {/if}
  {#if isUnfinished}
    <!-- One button for both, so that it keeps the focus. -->
    <button
      class="button"
      onclick={() => (sampler.work.isBusy ? sampler.work.cancel() : experiment.sample())}
    >
      {sampler.work.isBusy ? 'Cancel' : 'Resume'}
    </button>
  {/if}
</div>

<style>
  .row {
    justify-content: space-between;
    gap: 0.25rem 1rem;
    min-height: 2.25rem;
  }
  p {
    min-width: 14rem;
  }
  progress {
    flex: 1;
    accent-color: var(--ink);
  }
</style>
