<script lang="ts">
  import { untrack } from 'svelte';
  import { kindAt } from '../../../drawing/kinds';
  import type { Picture } from '../../../drawing/picture';
  import { download } from '../../platform/host';
  import { Work } from '../../platform/work.svelte';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Handover from '../controls/Handover.svelte';
  import Scroller from '../controls/Scroller.svelte';
  import Tick from '../controls/Tick.svelte';
  import WorkBar from '../controls/WorkBar.svelte';
  import { EXPORT_KINDS, fileOf, isPicture, prepareExport, type Export, type ExportKind } from './exports';

  const GROUPS: [string, ExportKind[]][] = [
    ['This moment', ['png', 'svg']],
    ['The finished maze or graph', ['ascii', 'unicode', 'tiles', 'json', 'dot']],
    ['Every step', ['csv']],
  ];

  interface Props {
    picture: Picture;
    isRecording: boolean;
    first?: ExportKind;
    onclose: () => void;
  }
  const { picture, isRecording, first = 'png', onclose }: Props = $props();

  let kind = $state(untrack(() => first));
  let wantsLegend = $state(false);
  const work = new Work();
  let prepared = $state.raw<Export>({});
  $effect.pre(() => {
    const wanted = [kind, picture, isRecording, wantsLegend] as const;
    prepared = {};
    untrack(() => work.start(async (operation) => (prepared = await prepareExport(operation, ...wanted))));
    return () => work.cancel();
  });
  const { problem, png, writing, preview, notes = [] } = $derived(prepared);
  const file = $derived(fileOf(picture.frame, kind));
  const isOffered = (each: ExportKind): boolean =>
    EXPORT_KINDS[each].ending !== 'txt' || kindAt(picture.frame).hasWalls;
</script>

<Dialog title="Export" width="51rem" {onclose}>
  <div class="groups">
    {#each GROUPS as [label, kinds] (label)}
      <Choice
        {label}
        options={kinds.filter(isOffered).map((each) => [each, EXPORT_KINDS[each].name] as const)}
        value={kind}
        onchange={(next) => (kind = next)}
      />
    {/each}
  </div>
  <div class="preview">
    <Scroller label="Preview">
      {#if problem}
        <p class="hint">{problem}</p>
      {:else if png}
        <img src={png.dataUrl} alt="Maze, as it will be saved" />
      {:else if preview !== undefined}<pre>{preview}</pre>{:else}<WorkBar {work} label="Preparing it" />{/if}
    </Scroller>
  </div>
  {#if isPicture(kind)}<Tick
      label="With its legend"
      isOn={wantsLegend}
      onchange={(isOn) => (wantsLegend = isOn)}
    />{/if}
  {#each notes as note (note)}<p>{note}</p>{/each}
  {#if kind === 'png' && png}
    <div class="row">
      <button class="button primary" onclick={() => download(file.name, png.blob)}> Download PNG </button>
      <span class="hint">If no download starts, right-click or long-press the picture above to copy it.</span>
    </div>
  {:else if writing}
    {#key kind}<Handover
        what={EXPORT_KINDS[kind].ending === 'txt' ? 'text' : EXPORT_KINDS[kind].name}
        {writing}
        {file}
      />{/key}
  {/if}
</Dialog>

<style>
  .groups {
    display: grid;
    align-items: start;
    gap: 0.5rem;
  }
  @media (min-width: 601px) {
    .groups {
      grid-auto-flow: column;
    }
  }
  .preview {
    display: flex;
    height: min(22rem, 42vh);
  }
  .preview :is(p, img, pre) {
    margin: auto;
  }
  img {
    max-width: 100%;
    max-height: 100%;
  }
  pre {
    padding: 0.5rem;
    font-family: var(--mono);
    font-size: var(--text-hint);
    line-height: 1.15;
  }
</style>
