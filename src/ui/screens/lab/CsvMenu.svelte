<script lang="ts">
  import type { Writing } from '../../../formats/writers/writing';
  import Handover from '../../parts/controls/Handover.svelte';
  import Menu from '../../parts/controls/Menu.svelte';

  const { name, writing }: { name: string; writing: Writing } = $props();
</script>

<Menu label="CSV"><Handover what="CSV" {writing} file={{ name, type: 'text/csv' }} /></Menu>
