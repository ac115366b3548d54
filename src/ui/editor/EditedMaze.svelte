<script lang="ts">
  import { NO_CELL, type Cell } from '../../maze/grid';
  import type { View } from '../../formats/view-parameters';
  import type { Frame } from '../../timeline/cursor';
  import CellPointer from '../picture/CellPointer.svelte';
  import Legend from '../picture/Legend.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import { pictureOf } from '../picture/picture';
  import type { Editor } from './editor.svelte';
  import { Stroke } from './stroke';

  const { editor, frame, view }: { editor: Editor; frame: Frame; view: View } = $props();

  let pointed = $state(NO_CELL);
  let wall = $state.raw<[Cell, Cell]>();
  // Not turned, or the start tool would spin the maze under the pointer.
  const picture = $derived({
    ...pictureOf(frame, { ...view, turned: false }),
    pointed,
    wall: editor.picksWalls ? wall : undefined,
  });

  function byKey(edit: () => void): void {
    editor.beginStroke();
    edit();
  }
</script>

<MazeCanvas {picture}>
  {#snippet children(layout)}
    <CellPointer
      {picture}
      {layout}
      onpoint={(cell) => (pointed = cell)}
      onpointwall={(next) => (wall = next)}
      onstroke={(point) => new Stroke(editor, layout, point)}
      onchoose={(cell) => byKey(() => editor.strokeCells([cell]))}
      onwall={editor.picksWalls ? (next) => byKey(() => editor.strokeWalls([next], false)) : undefined}
    />
  {/snippet}
</MazeCanvas>
<Legend {picture} />
