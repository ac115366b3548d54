<!-- How far the sampling has got, and the way to stop it or take it up again. -->
<script lang="ts">
  import { counted } from '../../../algorithms/words';
  import { nameOf } from '../../../teaching/lab/wording';
  import type { Experiment } from './experiment.svelte';

  const { experiment }: { experiment: Experiment } = $props();

  const { sampler, tasks, results } = $derived(experiment);
  const isUnfinished = $derived(results.length < tasks.length);
  const news = $derived.by(() => {
    if (sampler.current) return `Sampling ${nameOf(sampler.current.task)}…`;
    if (isUnfinished) return `Stopped, with ${results.length} of ${counted(tasks.length, 'generator')} done.`;
    if (tasks.length === 0) return 'Nothing was sampled.';
    const [{ count, rows, cols, seed }] = tasks;
    return `Sampled ${counted(count, 'maze')} of ${rows} × ${cols} from each generator, with seeds counting up from ${seed}.`;
  });
</script>

<div class="row">
  <p class="hint" role="status" aria-label="Sampling">{news}</p>
  {#if sampler.current}
    <progress aria-label="Sampled so far" max={tasks.length} value={results.length + sampler.current.share}
    ></progress>
  {/if}
  {#if isUnfinished}
    <!-- One button for both, so that it keeps the focus. -->
    <button class="button" onclick={() => (sampler.current ? sampler.cancel() : experiment.sample())}>
      {sampler.current ? 'Cancel' : 'Resume'}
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
