<script lang="ts">
  import { isOwnLink } from '../../../teaching/programs/own/own-link';
  import OwnCode from './OwnCode.svelte';
  import TaskCode from './TaskCode.svelte';

  const { query }: { query: string } = $props();
</script>

{#if isOwnLink(query)}<OwnCode {query} />{:else}<TaskCode {query} />{/if}
