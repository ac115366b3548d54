<!-- The shape, the size and the mask of a grid. -->
<script lang="ts">
  import { wholeNumber } from '../../../formats/fields';
  import { SHAPE_IDS, SHAPES, type GridSpec } from '../../../maze/shapes';
  import Choice from '../controls/Choice.svelte';
  import TextField from '../controls/TextField.svelte';

  interface Props {
    gridSpec: GridSpec;
    /** For a screen that allows less than a shape does. */
    maxSide: number;
    onchange: (changes: Partial<GridSpec>) => void;
    onmask: () => void;
  }

  const { gridSpec, maxSide, onchange, onmask }: Props = $props();

  const SIZES = [
    [5, 5],
    [8, 11],
    [12, 18],
    [20, 30],
    [48, 48],
    [100, 100],
    [300, 300],
    [1000, 1000],
  ];
  const RINGS = [4, 6, 8, 12, 20, 48, 100, 150];

  const { hasColumns, fewestCols } = $derived(SHAPES[gridSpec.shape]);
  const sideLimit = $derived(Math.min(maxSide, SHAPES[gridSpec.shape].maxSide));
</script>

<Choice
  label="Shape"
  options={SHAPE_IDS.map((id) => [id, SHAPES[id].name] as const)}
  value={gridSpec.shape}
  onchange={(shape) => onchange({ shape })}
/>
{#if hasColumns}
  <Choice
    label="Rows × columns"
    options={SIZES.filter(([, cols]) => cols <= sideLimit).map(
      (sides) => [sides.join(), sides.join(' × ')] as const,
    )}
    value="{gridSpec.rows},{gridSpec.cols}"
    onchange={(text) => {
      const [rows, cols] = text.split(',').map(Number);
      onchange({ rows, cols });
    }}
  />
{:else}
  <Choice
    label="Number of rings"
    options={RINGS.filter((rings) => rings <= sideLimit).map((rings) => [rings, `${rings}`] as const)}
    value={gridSpec.rows}
    onchange={(rows) => onchange({ rows })}
  />
{/if}
<div class="row">
  <TextField
    label={hasColumns ? 'Rows' : 'Rings'}
    text={gridSpec.rows}
    field={wholeNumber(1, sideLimit)}
    onchange={(rows) => onchange({ rows })}
  />
  {#if hasColumns}<TextField
      label="Columns"
      text={gridSpec.cols}
      field={wholeNumber(fewestCols, sideLimit)}
      onchange={(cols) => onchange({ cols })}
    />{/if}
  <span class="hint">up to {sideLimit}</span>
</div>
{#if hasColumns}
  <div class="row">
    <button class="button" onclick={onmask}>{gridSpec.mask ? 'Change the mask…' : 'Mask…'}</button>
    {#if gridSpec.mask}<button class="button" onclick={() => onchange({ mask: null })}>
        Remove the mask
      </button>
    {:else}<span class="hint">Leave cells out, or spell a word.</span>{/if}
  </div>
{/if}
