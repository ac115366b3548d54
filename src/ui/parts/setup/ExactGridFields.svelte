<!-- A grid's size as typed numbers, and its mask. -->
<script lang="ts">
  import { wholeNumber } from '../../../formats/fields';
  import { SHAPES, type GridSpec } from '../../../maze/shapes';
  import TextField from '../controls/TextField.svelte';

  interface Props {
    gridSpec: GridSpec;
    maxSide: number;
    onchange: (changes: Partial<GridSpec>) => void;
    onmask: () => void;
  }

  const { gridSpec, maxSide, onchange, onmask }: Props = $props();

  const { hasColumns, fewestCols } = $derived(SHAPES[gridSpec.shape]);
</script>

<div class="row">
  <TextField
    label={hasColumns ? 'Rows' : 'Rings'}
    text={gridSpec.rows}
    field={wholeNumber(1, maxSide)}
    onchange={(rows) => onchange({ rows })}
  />
  {#if hasColumns}<TextField
      label="Columns"
      text={gridSpec.cols}
      field={wholeNumber(fewestCols, maxSide)}
      onchange={(cols) => onchange({ cols })}
    />{/if}
  <span class="hint">up to {maxSide}</span>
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
