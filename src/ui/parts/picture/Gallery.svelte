<!-- Mazes of one size side by side, as many across as makes them largest. -->
<script lang="ts">
  import { greatest, range } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { kindOf } from '../../../drawing/kinds';
  import type { GridOrGraph } from '../../../maze/maze-or-graph';

  interface Props {
    count: number;
    grid: GridOrGraph;
    /** The height, in CSS pixels, of what each has besides its maze. */
    extraHeight?: number;
    item: Snippet<[index: number]>;
  }
  const { count, grid, extraHeight = 28, item }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const geometry = $derived(kindOf(grid).geometry);
  const heightFor = (across: number): number => height / Math.ceil(count / across);
  const cellSize = (across: number): number =>
    Math.min(width / across / geometry.width, (heightFor(across) - extraHeight) / geometry.height);
  // Of equally good counts, the largest wins.
  const across = $derived(greatest(range(count, 0, -1), cellSize) ?? 1);
  // No taller than its maze needs, so that a caption stays close to it.
  const itemHeight = $derived(
    count === 1 ? height : Math.min(heightFor(across), cellSize(across) * geometry.height + extraHeight),
  );
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="items">
    {#each { length: count }, index}
      <figure class="stack" style:width="{Math.floor(width / across) - 1}px" style:height="{itemHeight}px">
        {@render item(index)}
      </figure>
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .items {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
  }
</style>
