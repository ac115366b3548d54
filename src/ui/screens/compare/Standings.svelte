<script lang="ts">
  import { numeral } from '../../../algorithms/words';
  import { writeExploreLink } from '../../../links/explore-link';
  import { DEFAULT_VIEW } from '../../../links/view-parameters';
  import { speedForSize } from '../../../player/speeds';
  import type { Standing } from '../../../run/race';
  import Icon from '../../parts/controls/Icon.svelte';
  import Scroller from '../../parts/controls/Scroller.svelte';
  import type { Race } from './race.svelte';

  const { race }: { race: Race } = $props();

  const COLUMNS: Record<string, (standing: Standing) => number | undefined> = {
    Steps: ({ steps }) => steps,
    'Cells examined': ({ examined }) => examined,
    'Peak memory': ({ peak }) => peak,
    'Route length': ({ route }) => route?.moves,
    'Route cost': ({ route }) => route?.cost,
  };

  const standings = $derived.by(() => {
    void race.runners;
    return race.player.words.read(() => race.standings);
  });
  const columns = $derived(
    Object.entries(COLUMNS).map(([name, read]) => {
      const values = standings.map(read);
      return { name, values, most: Math.max(1, ...values.map((value) => value ?? 0)) };
    }),
  );

  function linkTo({ frame: { timeline }, countedAt }: Standing): string {
    const speed = speedForSize(timeline.plan.grid.size);
    return writeExploreLink({ setup: timeline.setup, view: DEFAULT_VIEW, speed, step: countedAt });
  }
</script>

<div class="standings">
  <Scroller label="Standings">
    <table>
      <caption class="hint">
        Steps differ in size, so compare work by cells examined. Memory counts a stack, queue or list. Routes
        leave out detours.
      </caption>
      <thead>
        <tr class="caption">
          <th scope="col">Algorithm</th>
          {#each columns as { name } (name)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each standings as standing, index (index)}
          <tr>
            <th scope="row">
              <a href={linkTo(standing)}>{race.runners[index].algorithm.name}</a>
              {#if standing.isFinished}
                <span class="visually-hidden">finished</span><Icon name={standing.route ? 'done' : 'close'} />
              {/if}
            </th>
            {#each columns as { name, values, most } (name)}
              {const value = $derived(values[index])}
              <td style:--share="{(100 * (value ?? 0)) / most}%">
                {value !== undefined ? numeral(value) : standing.isFinished ? 'none found' : ''}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</div>

<style>
  .standings {
    width: min(100%, 62rem);
    margin: 0 auto;
  }
  table {
    width: 100%;
    margin: 0.2rem 0.5rem;
    border-spacing: 0.4rem 0.15rem;
    table-layout: fixed;
    text-align: left;
  }
  caption {
    caption-side: bottom;
    font-size: 0.8125rem;
  }
  th:first-child {
    width: 29%;
    white-space: nowrap;
  }
  a {
    display: inline-block;
    min-width: 1.5rem;
    padding: 0.05rem 0;
    color: inherit;
    font-weight: 600;
  }
  td {
    padding: 0 0.4rem;
    border-radius: 0.25rem;
    background: linear-gradient(to right, var(--waiting) var(--share), var(--paper) 0);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  @media (max-width: 700px) {
    table {
      margin: 0.2rem 0;
      border-spacing: 0.15rem;
      table-layout: auto;
    }
    tr.caption,
    tbody {
      font-size: 0.75rem;
    }
    th:first-child {
      white-space: normal;
    }
    a {
      padding: 0.3rem 0;
    }
    td {
      padding: 0 0.15rem;
    }
  }
</style>
