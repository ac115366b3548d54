<script lang="ts" module>
  import type { Shortcut } from '../controls/shortcuts';
  import type { Camera } from './camera.svelte';

  const STEP = 1.6;
  export const LOOKS = [
    { name: 'Look up', key: 'w', x: 0, y: -1 },
    { name: 'Look left', key: 'a', x: -1, y: 0 },
    { name: 'Look down', key: 's', x: 0, y: 1 },
    { name: 'Look right', key: 'd', x: 1, y: 0 },
  ];

  export function cameraShortcuts(camera: Camera): Shortcut[] {
    return [
      { name: 'Zoom in', keys: ['i'], run: () => camera.zoomBy(STEP) },
      { name: 'Zoom out', keys: ['o'], run: () => camera.zoomBy(1 / STEP) },
      { name: 'Fit the whole maze', keys: ['0'], run: () => camera.fit() },
      { name: 'Follow the current cell', keys: ['f'], run: () => camera.toggleFollowing() },
      ...LOOKS.map(({ name, key, x, y }) => ({ name, keys: [key], run: () => camera.nudge({ x, y }) })),
    ];
  }
</script>

<script lang="ts">
  const { camera }: { camera: Camera } = $props();
</script>

{#if camera.isUseful}
  <div role="group" aria-label="Zoom">
    <button
      class="button"
      data-repeats
      aria-label="Zoom in"
      title="Zoom in (I)"
      onclick={() => camera.zoomBy(STEP)}
    >
      +
    </button>
    <button
      class="button"
      data-repeats
      aria-label="Zoom out"
      title="Zoom out (O)"
      onclick={() => camera.zoomBy(1 / STEP)}
    >
      −
    </button>
    <button class="button" title="Fit the whole maze (0)" onclick={() => camera.fit()}>Fit</button>
    <button
      class="button"
      title="Follow the current cell (F)"
      aria-pressed={camera.isFollowing}
      onclick={() => camera.toggleFollowing()}
    >
      Follow
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 0.2rem;
  }
  div .button {
    min-width: 1.75rem;
    min-height: 1.625rem;
    padding: 0 0.45rem;
    font-size: var(--text-hint);
  }
</style>
