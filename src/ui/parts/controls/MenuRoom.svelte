<!-- Takes no space until a menu opens in it. Its parent is a row or a grid that also holds the picture. -->
<script lang="ts">
  import { menuRoom } from './menu-room.svelte';
</script>

<div class={menuRoom.menu?.side} hidden={!menuRoom.menu} {@attach menuRoom.attach}></div>

<style>
  div {
    flex: none;
    width: var(--menu-width);
  }

  .left {
    order: -1;
  }

  @media (--stacked) {
    div,
    .left {
      flex: 1 0 14rem;
      order: 1;
      width: auto;
    }
  }
</style>
