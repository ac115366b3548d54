<script lang="ts">
  import { quoted } from '../formats/fields';
  import { address } from './address.svelte';
  import Explore from './explore/Explore.svelte';

  const { path, query } = $derived(address.route);
  const isKnown = $derived(path === '/' || path === '/explore');

  /** A clicked button lets go of the focus, so that Space plays rather than pressing it again. */
  function releaseFocus({ target, detail }: MouseEvent): void {
    if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
  }
</script>

<svelte:window onclick={releaseFocus} />

{#key address.route}
  <Explore {query} problem={isKnown ? undefined : `There is no page called ${quoted(path)}.`} />
{/key}
