<!-- The parts of the screen that each kind of picture has while it is edited. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import { kindOf } from '../../../drawing/kinds';
  import type { PictureKind } from '../../../drawing/kind';
  import EditToolbar from '../../parts/editor/EditToolbar.svelte';
  import EditedGraph from '../../parts/editor/EditedGraph.svelte';
  import EditedMaze from '../../parts/editor/EditedMaze.svelte';
  import Findings from '../../parts/editor/Findings.svelte';
  import GraphToolbar from '../../parts/editor/GraphToolbar.svelte';
  import VertexForm from '../../parts/editor/VertexForm.svelte';
  import { TOOLS } from '../../parts/editor/editor.svelte';
  import { GRAPH_TOOLS } from '../../parts/editor/graph-editor.svelte';
  import type { Exploration } from './exploration.svelte';

  interface EditorParts {
    toolbar: Snippet<[Exploration]>;
    stage: Snippet<[Exploration]>;
    panel: Snippet<[Exploration]>;
    panelTitle: string;
    tool(exploration: Exploration): { name: string; help: string };
    /** The stage's height as a share of its width, where that does not follow the picture. */
    stageShape?: number;
    /** Whether the sentence is hidden before the first step, to leave room for the panel. */
    hidesOpening?: boolean;
  }

  const EDITORS: Record<PictureKind['editor'], EditorParts> = {
    maze: {
      toolbar: mazeToolbar,
      stage: mazeStage,
      panel: mazePanel,
      panelTitle: 'Facts',
      tool: ({ editor }) => TOOLS[editor.tool],
    },
    graph: {
      toolbar: graphToolbar,
      stage: graphStage,
      panel: graphPanel,
      panelTitle: 'Vertex',
      tool: ({ graphEditor }) => GRAPH_TOOLS[graphEditor.tool],
      stageShape: 1,
      hidesOpening: true,
    },
  };

  export function editorOf({ playback }: Exploration): EditorParts {
    return EDITORS[kindOf(playback.timeline.plan.grid).editor];
  }
</script>

{#snippet mazeToolbar(exploration: Exploration)}
  <EditToolbar editor={exploration.editor} ondone={() => (exploration.mode = 'watch')} />
{/snippet}

{#snippet mazeStage(exploration: Exploration)}
  <EditedMaze
    editor={exploration.editor}
    showsEnds
    frame={exploration.playback.frame}
    camera={exploration.camera}
    view={exploration.view}
    bind:pointed={exploration.pointed}
    bind:wall={exploration.pointedEdge}
  />
{/snippet}

{#snippet mazePanel(exploration: Exploration)}<Findings playback={exploration.playback} />{/snippet}

{#snippet graphToolbar(exploration: Exploration)}
  <GraphToolbar editor={exploration.graphEditor} ondone={() => (exploration.mode = 'watch')} />
{/snippet}

{#snippet graphStage(exploration: Exploration)}
  <EditedGraph
    editor={exploration.graphEditor}
    frame={exploration.playback.frame}
    camera={exploration.camera}
    view={exploration.view}
    bind:pointed={exploration.pointed}
    bind:edge={exploration.pointedEdge}
  />
{/snippet}

{#snippet graphPanel(exploration: Exploration)}<VertexForm editor={exploration.graphEditor} />{/snippet}
