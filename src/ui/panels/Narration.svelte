<script lang="ts">
  import type { Frame } from '../../timeline/cursor';
  import { narrate } from '../../timeline/narration';

  const { frame, isPlaying }: { frame: Frame; isPlaying: boolean } = $props();
</script>

<!-- Silent while playing, or a screen reader would fall ever further behind. -->
<p role="status" aria-label="Narration" aria-live={isPlaying ? 'off' : 'polite'}>{narrate(frame)}</p>
