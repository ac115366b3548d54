<!-- What each symbol of a maze of tiles stands for. -->
<script lang="ts">
  import { capitalised, counted } from '../../../algorithms/words';
  import {
    legendFrom,
    MEANINGS,
    invertLegend,
    withMeanings,
    type SymbolEntry,
    type Meaning,
    type TileLegend,
  } from '../../../formats/mazes/tiles/legend';
  import { BLANK, symbolName } from '../../../formats/mazes/tiles/sheet';

  const { entries, onchange }: { entries: SymbolEntry[]; onchange: (entries: SymbolEntry[]) => void } =
    $props();

  function change(legend: TileLegend): void {
    onchange(entries.map((entry) => ({ ...entry, meaning: legend.get(entry.symbol) ?? entry.meaning })));
  }

  function choose(symbol: string, meaning: Meaning): void {
    change(withMeanings(legendFrom(entries), new Map([[symbol, meaning]])));
  }
</script>

<section aria-label="Legend of the file">
  <ul class="plain-list">
    {#each entries as { symbol, meaning, count } (symbol)}
      <li>
        <span class={['symbol', { hint: symbol === BLANK }]}>{symbol === BLANK ? 'blank' : symbol}</span>
        <select
          class="button"
          aria-label="Meaning of {symbolName(symbol)}"
          value={meaning}
          onchange={({ currentTarget }) => choose(symbol, MEANINGS[currentTarget.selectedIndex])}
        >
          {#each MEANINGS as value (value)}<option {value}>{capitalised(value)}</option>{/each}
        </select>
        <span class="hint">{counted(count, 'tile')}</span>
      </li>
    {/each}
  </ul>
  <button class="button" data-repeats onclick={() => change(invertLegend(legendFrom(entries)))}>
    Swap walls and floor
  </button>
</section>

<style>
  section {
    display: grid;
    justify-items: start;
    align-content: start;
    gap: 0.4rem;
  }

  ul {
    display: grid;
    gap: 0.25rem;
    overflow-y: auto;
    width: 100%;
    max-height: 14rem;
    padding: 3px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .symbol {
    min-width: 3.2rem;
    font-family: var(--mono);
    text-align: center;
  }

  .symbol:not(.hint) {
    font-size: 1.125rem;
    font-weight: 700;
  }
</style>
