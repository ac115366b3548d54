<script lang="ts">
  import Handover from '../../parts/controls/Handover.svelte';
  import Menu from '../../parts/controls/Menu.svelte';

  const { name, text }: { name: string; text: () => string } = $props();
</script>

<Menu label="CSV"><Handover what="CSV" {text} file={{ name, type: 'text/csv' }} /></Menu>
