<!-- Algorithms to choose from. The variants of one stand together in its entry. -->
<script lang="ts">
  import type { Explanation } from '../../../algorithms/explanation';

  interface Props {
    algorithms: readonly Explanation[];
    chosen: readonly string[];
    onchoose: (id: string) => void;
  }
  const { algorithms, chosen, onchoose }: Props = $props();
  const uid = $props.id();

  const familyOf = ({ name, family = name }: Explanation): string => family;
  const families = $derived(
    [...new Set(algorithms.map(familyOf))].map((family) =>
      algorithms.filter((entry) => familyOf(entry) === family),
    ),
  );
</script>

<div class="list">
  {#each families as members (members[0].id)}
    {const shown = $derived(members.find(({ id }) => chosen.includes(id)) ?? members[0])}
    <div class={['entry', { chosen: chosen.includes(shown.id) }]}>
      <div class="row">
        <button
          class="name"
          aria-describedby="{uid}-{shown.id}"
          aria-pressed={chosen.includes(shown.id)}
          onclick={() => onchoose(shown.id)}
        >
          {familyOf(shown)}
        </button>
        {#each members.length > 1 ? members : [] as { id, name, variant } (id)}
          <button
            class="button"
            aria-label={name}
            aria-pressed={chosen.includes(id)}
            onclick={() => onchoose(id)}
          >
            {variant}
          </button>
        {/each}
      </div>
      <p class="hint" id="{uid}-{shown.id}">{shown.about}</p>
    </div>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 0.15rem;
    width: 53rem;
    max-width: calc(100vw - 2rem);
    margin: -0.5rem;
  }
  .entry {
    position: relative;
    padding: 0.3rem 0.6rem;
    margin-left: 0.25rem;
    border-radius: 0.3rem;
  }
  .entry:hover {
    background: var(--paper);
  }
  .entry.chosen {
    margin-left: 0;
    border-left: 0.25rem solid var(--waiting-edge);
    background: var(--lit);
  }
  .row {
    gap: 0.25rem;
  }
  .name {
    margin-right: 0.25rem;
    font-weight: 600;
  }
  /* The whole entry is the button. */
  .name::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .entry .button {
    position: relative;
    min-height: 1.5rem;
    padding: 0 0.45rem;
    font-size: 0.8125rem;
  }
  .hint {
    line-height: 1.3;
  }
</style>
