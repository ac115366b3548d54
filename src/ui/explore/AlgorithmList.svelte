<script lang="ts">
  import type { Explanation } from '../../algorithms/algorithm';

  interface Props {
    algorithms: readonly Explanation[];
    chosen: string;
    onchoose: (id: string) => void;
  }
  const { algorithms, chosen, onchoose }: Props = $props();
  const uid = $props.id();
</script>

<div>
  {#each algorithms as { id, name, about } (id)}
    <button
      aria-label={name}
      aria-describedby="{uid}-{id}"
      aria-pressed={id === chosen}
      onclick={() => onchoose(id)}
    >
      <b>{name}</b>
      <span class="hint" id="{uid}-{id}">{about}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    margin: -0.5rem;
  }
  button {
    display: grid;
    padding: 0.4rem 0.6rem;
    border-left: 0.25rem solid transparent;
    border-radius: 0.3rem;
    outline-offset: -3px;
    text-align: left;
  }
  button:hover {
    background: var(--paper);
  }
  button[aria-pressed='true'] {
    border-color: var(--waiting-edge);
    background: var(--lit);
  }
  b {
    font-weight: 600;
  }
  .hint {
    line-height: 1.3;
  }
</style>
