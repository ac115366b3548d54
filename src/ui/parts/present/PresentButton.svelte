<script lang="ts">
  import type { Presentation } from './presentation.svelte';

  const { presentation }: { presentation: Presentation } = $props();
</script>

<button class="button" onclick={() => presentation.present(!presentation.isOn)}>
  {presentation.isOn ? 'Leave' : 'Present'}
</button>
