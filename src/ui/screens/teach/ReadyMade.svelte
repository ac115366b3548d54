<script lang="ts">
  import { READY_MADE } from '../../../teaching/homework/ready-made';
  import LinkCard from '../../parts/frame/LinkCard.svelte';
</script>

<p class="caption">Or begin from a ready-made assignment</p>
<ul class="plain-list cards filled">
  {#each READY_MADE as { title, about, query } (title)}<LinkCard
      href="#/assign?{query}"
      {title}
      {about}
    />{/each}
</ul>
