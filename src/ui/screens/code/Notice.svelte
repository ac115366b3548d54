<!-- A line above the editor, with its buttons by their labels. -->
<script lang="ts">
  interface Props {
    text: string;
    actions: Record<string, () => void>;
    /** Whether it reports what has just happened. */
    isStatus?: boolean;
  }
  const { text, actions, isStatus = false }: Props = $props();
</script>

<div class="row warning">
  <p role={isStatus ? 'status' : undefined}>{text}</p>
  {#each Object.entries(actions) as [label, action] (label)}
    <button class="button" onclick={action}>{label}</button>
  {/each}
</div>

<style>
  .warning {
    gap: 0.2rem 0.4rem;
  }

  .button {
    min-height: 1.75rem;
    padding: 0 0.45rem;
    font-size: inherit;
  }
</style>
