<script lang="ts">
  import { isAllStored } from './teach-records';

  const { hasLink = true }: { hasLink?: boolean } = $props();
</script>

{#if !isAllStored()}
  <p class="warning" role="alert">
    This browser is not keeping your assignments and hand-ins: its storage is full or blocked. Before you
    close the page, {#if hasLink}<a href="#/teach">download a backup in Teach</a>{:else}download a backup{/if}.
  </p>
{/if}
