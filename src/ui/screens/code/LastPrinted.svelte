<!-- The end of a run's output, where its answer usually is. -->
<script lang="ts">
  import { counted } from '../../../algorithms/words';

  const { printed, onmore }: { printed: string; onmore: () => void } = $props();

  const MAX_LINES = 4;
  const MAX_LINE_LENGTH = 160;

  const lines = $derived(printed.trimEnd().split('\n'));
  const last = $derived(lines.slice(-MAX_LINES));
  const shown = $derived(
    last.map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line)),
  );
</script>

<pre>{shown.join('\n')}</pre>
{#if lines.length > MAX_LINES || last.some(({ length }) => length > MAX_LINE_LENGTH)}
  <p class="hint">
    It printed {counted(lines.length, 'line')}. <button class="link" onclick={onmore}>Show the output</button>
  </p>
{/if}

<style>
  pre {
    padding: 0.25rem 0.5rem;
    border-radius: 0.3rem;
    background: var(--paper);
    font-family: var(--mono);
    font-size: var(--text-control);
    line-height: 1.25;
    white-space: pre-wrap;
  }
</style>
