<!-- A task's maze or, with nothing given, the picture that is in the program's own variables. -->
<script lang="ts">
  import type { Camera } from '../../parts/picture/camera.svelte';
  import type { Given, ProgramPlayback } from './program-playback.svelte';
  import ScriptMaze from './ScriptMaze.svelte';
  import TaskMaze from './TaskMaze.svelte';

  const { playback, camera, given }: { playback: ProgramPlayback; camera: Camera; given?: Given } = $props();
</script>

{#if given}<TaskMaze {playback} {camera} {given} />{:else}<ScriptMaze {playback} {camera} />{/if}
