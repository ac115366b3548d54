<!-- Algorithms to choose from, and what the one in sight does. The variants of one stand together. -->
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
    [...new Set(algorithms.map(familyOf))]
      .map((family) => algorithms.filter((entry) => familyOf(entry) === family))
      .sort((one, other) => one.length - other.length),
  );

  let pointed = $state.raw<Explanation>();
  const described = $derived(pointed ?? algorithms.find(({ id }) => id === chosen.at(-1)));
</script>

<div class="row">
  {#each families as members (members[0].id)}
    <div class="row">
      {#if members.length > 1}<span class="family" aria-hidden="true">{familyOf(members[0])}:</span>{/if}
      {#each members as member (member.id)}
        <button
          class="button"
          aria-label={member.name}
          aria-describedby={uid}
          aria-pressed={chosen.includes(member.id)}
          onclick={() => onchoose(member.id)}
          onpointerenter={() => (pointed = member)}
          onpointerleave={() => (pointed = undefined)}
          onfocus={() => (pointed = member)}
        >
          {member.variant ?? member.name}
        </button>
      {/each}
    </div>
  {/each}
</div>
<p class="hint" id={uid}>
  {#if described}<b>{described.name}.</b> {described.about}{/if}
</p>

<style>
  .row {
    gap: 0.3rem;
  }

  .family {
    margin-left: 0.4rem;
    font-size: var(--text-control);
  }

  p {
    width: 0;
    min-width: 100%;
    min-height: 2.7em;
    margin-top: 0.4rem;
    line-height: 1.3;
  }

  b {
    color: var(--ink);
  }

  @media (--phone) {
    p {
      min-height: 5.3em;
    }
  }
</style>
