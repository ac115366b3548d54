<!-- Facts about the maze, updated after every edit. -->
<script lang="ts">
  import { byId, SOLVERS } from '../../../algorithms/catalogue';
  import { counted, formatNumber } from '../../../algorithms/words';
  import { routeCost } from '../../../graph/costs';
  import { isTree } from '../../../graph/measures';
  import type { Playback } from '../playback/playback.svelte';

  const { playback }: { playback: Playback } = $props();

  const facts = $derived.by(() => {
    const { timeline, isRecording } = playback;
    const { maze, measures, route, best, exactDiameter } = timeline.findings;
    if (isRecording || !maze || !measures) return [];
    const { loops, components } = measures;
    const twoFloods = counted(timeline.spans[timeline.spans.length - 1].farthest, 'move');
    const exactly =
      typeof exactDiameter === 'number'
        ? `${counted(exactDiameter, 'move')}${counted(exactDiameter, 'move') === twoFloods ? '' : `, but two floods find only ${twoFloods}`}`
        : `at least ${twoFloods}`;
    const found =
      route &&
      `${counted(route.length - 1, 'move')}${maze.hasCosts ? `, cost ${formatNumber(routeCost(maze, route))}` : ''}`;
    return [
      {
        name: `${byId(SOLVERS, timeline.setup.solver).shortName} route`,
        value: found || (best ? 'misses the route' : 'no route'),
        isNotable: !route,
      },
      { name: 'Loops', value: loops > 0 ? formatNumber(loops) : 'none', isNotable: loops > 0 },
      {
        name: 'Islands',
        value: components > 1 ? `${formatNumber(components)} separate pieces` : 'none',
        isNotable: components > 1,
      },
      { name: 'Diameter', value: isTree(measures) ? twoFloods : exactly, isNotable: false },
    ];
  });
</script>

<dl class="card" aria-label="The maze as it stands">
  {#each facts as { name, value, isNotable } (name)}
    <div class={{ notable: isNotable }}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {:else}
    <div>
      <dt>{playback.isRecording ? 'Working it out…' : 'Not finished'}</dt>
      <dd>{playback.isRecording ? '' : 'the run reached the step limit'}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    flex: none;
    overflow: hidden;
    font-size: var(--text-large);
  }
  dl div {
    display: grid;
    grid-template-columns: 8.5rem 1fr;
    padding: 0.5rem 0.7rem;
    border-left: 0.25rem solid transparent;
  }
  dt {
    color: var(--muted);
  }
  dd {
    font-weight: 600;
  }
  dl .notable {
    border-color: var(--waiting-edge);
    background: var(--lit);
  }
  @media (forced-colors: active) {
    dl div:not(.notable) {
      border-color: Canvas;
    }
  }
  @media (--small) {
    dl {
      font-size: 1rem;
    }
  }
</style>
