<!-- Makes a mask: by painting, from a word or from a file. Nothing changes until it is used. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { numeral } from '../../../algorithms/words';
  import { quoted } from '../../../formats/fields';
  import { InputError } from '../../../formats/input-error';
  import { readMask, refuseLargeMask } from '../../../formats/read-mask';
  import { maskWhere, type Mask } from '../../../maze/mask';
  import { piecesOn, plotInBrief, SHAPES, type Plot } from '../../../maze/shapes';
  import Dialog from '../controls/Dialog.svelte';
  import FileButton from '../controls/FileButton.svelte';
  import Tick from '../controls/Tick.svelte';
  import MaskCanvas from './MaskCanvas.svelte';
  import { wordMask } from './word-mask';

  interface Props {
    plot: Plot;
    maxSide: number;
    onuse: (mask: Mask) => void;
    onclose: () => void;
  }

  const { plot, maxSide, onuse, onclose }: Props = $props();

  const LONGEST_WORD = 12;
  const { shape } = $derived(plot);
  const blank = (): Mask => maskWhere(plot, () => false);

  let mask = $state.raw(untrack(() => plot.mask ?? blank()));
  let word = $state('');
  let isCutOut = $state(false);
  let refusal = $state('');

  const { count, largest } = $derived(piecesOn(shape, mask));

  function show(next: Mask): void {
    const most = Math.min(maxSide, SHAPES[shape].maxSide);
    const fits = Math.max(next.rows, next.cols) <= most && next.cols >= SHAPES[shape].fewestCols;
    refusal = fits
      ? ''
      : `That mask is ${next.rows} by ${next.cols}. Here a maze can have ${SHAPES[shape].fewestCols} to ${most} columns, and up to ${most} rows.`;
    if (fits) mask = next;
  }

  function spell(text: string, cutsOut: boolean): void {
    [word, isCutOut] = [text, cutsOut];
    show(text.trim() === '' ? blank() : wordMask(text.trim(), shape, cutsOut));
  }

  async function open(file: File): Promise<void> {
    try {
      refuseLargeMask(file.size);
      show(readMask(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      refusal = `${quoted(file.name)}: ${error.message}`;
    }
  }

  function use(): void {
    onuse(mask);
    onclose();
  }
</script>

<Dialog title="Mask" width="58rem" {onclose}>
  <div class="row">
    <label class="row">
      Word
      <input
        value={word}
        maxlength={LONGEST_WORD}
        size={LONGEST_WORD}
        autocomplete="off"
        spellcheck="false"
        oninput={({ currentTarget }) => spell(currentTarget.value, isCutOut)}
      />
    </label>
    {#if word}<Tick label="Cut it out" isOn={isCutOut} onchange={(isOn) => spell(word, isOn)} />{/if}
    <FileButton label="Open a text or PNG…" onpick={open} />
    <button class="button" onclick={() => show(maskWhere(mask, (cell) => !mask.isOut[cell]))}>Invert</button>
    <button class="button" onclick={() => spell('', false)}>Clear</button>
  </div>
  {#if refusal}<p class="warning" role="alert">{refusal}</p>{/if}
  <div class="picture"><MaskCanvas {shape} {mask} onchange={show} /></div>
  <p class={count === 1 ? 'hint' : 'warning'} role="status">
    {#if count === 0}This mask leaves no cell in.
    {:else if count > 1}This mask is in {numeral(count)} pieces, and a maze needs one. Join the marked ones to the
      largest, or drop them.
    {:else}Paint the cells to leave out. Begin on a solid one to bring cells back.{/if}
  </p>
  <div class="row">
    {#if count > 1}<button class="button primary" onclick={() => show(largest)}>
        Keep the largest piece
      </button>
    {:else}<button class="button primary" disabled={count === 0} onclick={use}>Use this mask</button>{/if}
    <button class="button" onclick={onclose}>Cancel</button>
    <span class="hint">{plotInBrief({ shape, rows: mask.rows, cols: mask.cols })}</span>
  </div>
</Dialog>

<style>
  .picture {
    display: flex;
    height: min(26rem, 50vh);
  }

  /* As tall with a warning as without, so that the picture holds still under a stroke. */
  [role='status'] {
    min-height: 2.4em;
  }
</style>
