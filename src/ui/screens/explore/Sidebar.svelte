<script lang="ts">
  import CodePanel from '../../parts/panels/CodePanel.svelte';
  import Counters from '../../parts/panels/Counters.svelte';
  import ListPanel from '../../parts/panels/ListPanel.svelte';
  import Narration from '../../parts/panels/Narration.svelte';
  import SetsPanel from '../../parts/panels/SetsPanel.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const { playback } = $derived(exploration);
  const { span } = $derived(playback.frameToRead);
</script>

<div class="sidebar">
  <p class="hint about"><b>{span.title}.</b> {span.about}</p>
  <div class="narration"><Narration {playback} /></div>
  <CodePanel
    frame={playback.frameToRead}
    code={exploration.view.code}
    onchange={(code) => exploration.show({ code })}
  />
  {#if span.algorithm.list}
    <div>
      <ListPanel
        frame={playback.frameToRead}
        style={span.algorithm.list}
        pointed={exploration.pointed}
        onpoint={(cell) => (exploration.pointed = cell)}
      />
    </div>
  {:else if span.algorithm.holds}
    <div><SetsPanel frame={playback.frameToRead} /></div>
  {/if}
  <Counters frame={playback.frameToRead} />
</div>

<style>
  .sidebar {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    padding-top: 0.45rem;
    /* Its text changes at every step, and need not lay out the rest of the page again. */
    contain: size layout;
  }
  .about {
    font-size: 0.9375rem;
    line-height: 1.35;
  }
  b {
    color: var(--ink);
  }
  .narration {
    flex: none;
    /* Room for the longest sentence, so that nothing below jumps as they change. */
    min-height: calc(4 * 1.27em);
    font-size: 1.375rem;
    font-weight: 520;
    line-height: 1.27;
  }
  @media (max-width: 1200px), (max-height: 700px) {
    .sidebar {
      --code-size: 0.8125rem;
    }
    .about {
      font-size: 0.875rem;
    }
    .narration {
      font-size: 1.1875rem;
    }
  }
  @media (--low) {
    .sidebar {
      overflow-y: auto;
    }
    .sidebar > :global(*) {
      flex: none;
      max-height: 16rem;
    }
  }
  @media (--small) {
    .narration {
      order: -1;
      font-size: 1.0625rem;
    }
  }
  @media (--stacked) {
    .sidebar {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));

      align-items: start;
      overflow: visible;
      padding: 0;
      contain: none;
    }
    .narration {
      grid-column: 1 / -1;
      order: -1;
      min-height: clamp(2 * 1.27em, 7em - 11vw, 4 * 1.27em);
    }
    .about {
      order: 1;
    }
    .sidebar > :global(section) {
      grid-row: span 3;
      /* One height for every phase, so that the maze above holds still. */
      height: 14rem;
    }
  }
</style>
