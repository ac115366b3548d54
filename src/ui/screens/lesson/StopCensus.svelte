<script lang="ts">
  import { numeral } from '../../../algorithms/words';
  import { nameOf } from '../../../teaching/lab/wording';
  import { censusOf } from '../../../teaching/lessons/vocabulary';
  import CensusGrid from '../../parts/picture/CensusGrid.svelte';
  import type { Visit } from './visit.svelte';

  const { visit, count }: { visit: Visit; count: number } = $props();
  const census = $derived(censusOf(visit.playback.frame, count));
</script>

<figure>
  <CensusGrid {census} />
  <figcaption class="hint">
    How often {nameOf(census)} made each maze, in {numeral(count)} tries. Darker is more often.
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    text-align: center;
  }
  @media (max-width: 600px), (max-width: 1100px) and (orientation: portrait) {
    figure {
      min-height: 17rem;
    }
  }
</style>
