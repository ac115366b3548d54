<!-- Moves a zoomed view with no need to drag. -->
<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import { PAN_DIRECTIONS } from './camera-keys';
  import type { Camera } from './camera.svelte';

  const { camera }: { camera: Camera } = $props();
</script>

{#each PAN_DIRECTIONS as { name, x, y } (name)}
  <button
    class="button icon"
    data-repeats
    aria-label={name}
    style:left="calc(50% + {x} * (50% - 0.9rem))"
    style:top="calc(50% + {y} * (50% - 0.9rem))"
    style:transform="translate(-50%, -50%) rotate({Math.atan2(y, x)}rad)"
    onclick={() => camera.nudge({ x, y })}
  >
    <Icon name="forward" />
  </button>
{/each}

<style>
  .button {
    position: absolute;
    min-width: 1.75rem;
    min-height: 1.75rem;
    border-radius: 50%;
  }
</style>
