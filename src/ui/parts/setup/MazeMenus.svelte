<!-- The size, the seed, and the loops and costs that are added to a carved maze. -->
<script lang="ts">
  import { wholeNumber } from '../../../formats/fields';
  import { PERCENTAGE, SEED } from '../../../links/setup-parameters';
  import { MAX_SIDE, type Setup } from '../../../run/setup';
  import { newSeed } from '../../platform/new-seed';
  import Choice from '../controls/Choice.svelte';
  import Menu from '../controls/Menu.svelte';
  import TextField from '../controls/TextField.svelte';

  interface Props {
    setup: Setup;
    onchange: (changes: Partial<Setup>) => void;
    /** For the loops and the costs. */
    ondecorate?: (changes: Partial<Setup>) => void;
    maxSide?: number;
  }
  const { setup, onchange, ondecorate = onchange, maxSide = MAX_SIDE }: Props = $props();

  const SIZES = ['5 × 5', '8 × 11', '12 × 18', '20 × 30', '48 × 48', '100 × 100', '300 × 300', '1000 × 1000'];
  const BRAIDS = [0, 25, 50, 100];
  const COSTS = [
    [false, 'All cost 1'],
    [true, 'Scatter costs'],
  ] as const;

  const size = $derived(`${setup.rows} × ${setup.cols}`);
  const isPlain = $derived(setup.braid === 0 && !setup.costs);
  const side = $derived(wholeNumber(1, maxSide));
  const sidesOf = (text: string): number[] => text.split(' × ').map(Number);
  const braidName = (braid: number): string => (braid === 0 ? 'none' : `${braid}%`);
</script>

<Menu label="Size" value={size}>
  {#snippet children(close)}
    {#if setup.drawn}<p class="warning">
        Another size replaces your own maze with a generated one. The browser’s Back returns to yours.
      </p>{/if}
    <Choice
      label="Rows × columns"
      options={SIZES.filter((text) => sidesOf(text)[1] <= maxSide).map((text) => [text, text] as const)}
      value={size}
      onchange={(text) => {
        const [rows, cols] = sidesOf(text);
        onchange({ rows, cols });
      }}
      ondone={close}
    />
    <div class="row">
      <TextField label="Rows" text={setup.rows} field={side} onchange={(rows) => onchange({ rows })} />
      <TextField label="Columns" text={setup.cols} field={side} onchange={(cols) => onchange({ cols })} />
      <span class="hint">1 to {maxSide}</span>
    </div>
  {/snippet}
</Menu>

{#if !setup.drawn}
  <Menu label="Seed" value={String(setup.seed)}>
    <div class="row">
      <TextField
        label="Seed"
        text={setup.seed}
        field={SEED}
        width="8rem"
        onchange={(seed) => onchange({ seed })}
      />
    </div>
    <p class="hint">The same generator, size and seed always give the same maze.</p>
  </Menu>
{/if}

<button
  class="button"
  onclick={() => onchange({ seed: newSeed(setup.seed) })}
  title={setup.drawn ? 'Replaces your own maze. The browser’s Back returns to it.' : undefined}
>
  New maze
</button>

{#if !setup.drawn}
  <Menu
    label={isPlain ? 'Loops, costs' : 'Loops'}
    value={isPlain ? undefined : `${braidName(setup.braid)}${setup.costs ? ', with costs' : ''}`}
  >
    <Choice
      label="Dead ends to open into loops"
      options={BRAIDS.map((braid) => [braid, braidName(braid)] as const)}
      value={setup.braid}
      onchange={(braid) => ondecorate({ braid })}
    />
    <div class="row">
      <TextField
        label="Percentage"
        text={setup.braid}
        field={PERCENTAGE}
        onchange={(braid) => ondecorate({ braid })}
      />
    </div>
    <Choice
      label="Passages"
      options={COSTS}
      value={setup.costs}
      onchange={(costs) => ondecorate({ costs })}
    />
  </Menu>
{/if}
