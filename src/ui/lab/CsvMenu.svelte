<script lang="ts">
  import Handover from '../controls/Handover.svelte';
  import Menu from '../controls/Menu.svelte';

  const { name, text }: { name: string; text: () => string } = $props();
</script>

<Menu label="CSV"><Handover what="CSV" {text} file={{ name, type: 'text/csv' }} /></Menu>
