<script lang="ts" module>
  const KINDS = {
    png: { name: 'PNG', ending: 'png', type: 'image/png' },
    svg: { name: 'SVG', ending: 'svg', type: 'image/svg+xml' },
    ascii: { name: '+---+ text', ending: 'txt', type: 'text/plain' },
    unicode: { name: 'Box drawing', ending: 'txt', type: 'text/plain' },
    tiles: { name: 'Tiles', ending: 'txt', type: 'text/plain' },
    json: { name: 'JSON', ending: 'json', type: 'application/json' },
    csv: { name: 'CSV', ending: 'csv', type: 'text/csv' },
  };
  export type ExportKind = keyof typeof KINDS;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { numeral } from '../../../algorithms/words';
  import type { Picture } from '../../../drawing/picture';
  import { MOST_SENTENCES, MOST_TRACE_ROWS, writeTrace } from '../../../formats/trace-csv';
  import { lossesOf, obstacleTo, writeMaze } from '../../../formats/write-maze';
  import { download } from '../../platform/host';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Handover from '../controls/Handover.svelte';
  import Scroller from '../controls/Scroller.svelte';
  import { snapshotCanvas, snapshotSvg } from './snapshot';

  const GROUPS: [string, ExportKind[]][] = [
    ['This moment', ['png', 'svg']],
    ['The finished maze', ['ascii', 'unicode', 'tiles', 'json']],
    ['Every step', ['csv']],
  ];
  const PREVIEW = { lines: 60, width: 400 };

  interface Props {
    picture: Picture;
    isRecording: boolean;
    first?: ExportKind;
    onclose: () => void;
  }
  const { picture, isRecording, first = 'png', onclose }: Props = $props();

  let kind = $state(untrack(() => first));
  const { timeline } = $derived(picture.frame);
  // The timeline is not reactive, so its maze is looked for again when the recording ends.
  const maze = $derived(isRecording ? timeline.setup.drawn : timeline.findings.maze);
  const file = $derived.by(() => {
    const { drawn, generator, rows, cols, seed } = timeline.setup;
    const name = drawn ? `maze-${rows}x${cols}` : `${generator}-${rows}x${cols}-seed-${seed}`;
    return {
      name: `${name}${KINDS[kind].ending === 'txt' ? `-${kind}` : kind === 'csv' ? '-trace' : ''}.${KINDS[kind].ending}`,
      type: KINDS[kind].type,
    };
  });

  const canvas = $derived(kind === 'png' || kind === 'svg' ? snapshotCanvas(picture) : undefined);
  const mazeText = $derived(
    kind === 'png' || kind === 'svg' || kind === 'csv' || !maze || obstacleTo(kind, maze)
      ? ''
      : writeMaze(kind, { ...timeline.plan, goals: [...timeline.plan.goals], maze }),
  );
  const text = (): string =>
    kind === 'svg' ? snapshotSvg(picture) : kind === 'csv' ? writeTrace(timeline) : mazeText;
  const preview = $derived(
    (kind === 'csv' ? writeTrace(timeline, PREVIEW.lines) : mazeText)
      .split('\n', PREVIEW.lines)
      .map((line) => line.slice(0, PREVIEW.width))
      .join('\n'),
  );

  const obstacle = $derived.by(() => {
    if (kind === 'png' || kind === 'svg') return undefined;
    if (kind !== 'csv' && maze) return obstacleTo(kind, maze);
    if (isRecording) return 'The run is still being recorded.';
    return kind === 'csv' ? undefined : 'This run reached the step limit before its maze was finished.';
  });
  const notes = $derived.by(() => {
    if (kind === 'png' || kind === 'svg') return [];
    if (kind !== 'csv') return maze ? lossesOf(kind, maze) : [];
    return [
      timeline.length > MOST_TRACE_ROWS &&
        `The file holds the first ${numeral(MOST_TRACE_ROWS)} steps of ${numeral(timeline.length)}.`,
      timeline.length > MOST_SENTENCES && `Only the first ${numeral(MOST_SENTENCES)} have their sentence.`,
    ].filter((note) => note !== false);
  });
</script>

<Dialog title="Export" width="51rem" {onclose}>
  <div class="groups">
    {#each GROUPS as [label, kinds] (label)}
      <Choice
        {label}
        options={kinds.map((each) => [each, KINDS[each].name] as const)}
        value={kind}
        onchange={(next) => (kind = next)}
      />
    {/each}
  </div>
  <div class="preview">
    <Scroller label="Preview">
      {#if obstacle}
        <p class="hint">{obstacle}</p>
      {:else if canvas}
        <img src={canvas.toDataURL()} alt="Maze, as it will be saved" />
      {:else}
        <pre>{preview}</pre>{/if}
    </Scroller>
  </div>
  {#each notes as note (note)}<p>{note}</p>{/each}
  {#if kind === 'png'}
    <div class="row">
      <button
        class="button primary"
        onclick={() => canvas?.toBlob((blob) => blob && download(file.name, blob))}
      >
        Download PNG
      </button>
      <span class="hint">If no download starts, copy the picture above from its own menu.</span>
    </div>
  {:else if !obstacle}
    {#key kind}<Handover
        what={kind === 'svg' || kind === 'json' || kind === 'csv' ? KINDS[kind].name : 'text'}
        {text}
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
    font-size: 0.875rem;
    line-height: 1.15;
  }
</style>
