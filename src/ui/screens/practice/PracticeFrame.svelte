<!-- What every task and challenge has: its level and seed, a maze on the left, and words on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { writePracticeLink, type PracticeChoice } from '../../../teaching/practice/practice-link';
  import { LEVELS } from '../../../teaching/practice/task';
  import Alert from '../../parts/controls/Alert.svelte';
  import Choice from '../../parts/controls/Choice.svelte';
  import { singleEnter } from '../../parts/controls/once';
  import Share from '../../parts/files/Share.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { homework } from '../../parts/homework/homework.svelte';
  import { address } from '../../platform/address.svelte';
  import { newSeed } from '../../platform/new-seed';

  interface Props {
    choice: PracticeChoice;
    problems: string[];
    maze: Snippet;
    children: Snippet;
  }
  let { choice, problems, maze, children }: Props = $props();

  const { activity, level, seed } = $derived(choice);
  const page = $derived(homework.pageOfPractice(choice));
  const go = (changes: Partial<PracticeChoice>): void =>
    address.go(writePracticeLink({ ...choice, ...changes }));
</script>

<Screen title={activity.title} section="/practice">
  {#snippet tools()}{#if !page}
      <Choice
        compact
        label="Level"
        options={LEVELS.map((each) => [each, `Level ${each}`] as const)}
        value={level}
        onchange={(next) => go({ level: next })}
      />
      <button class="button" onclick={() => go({ seed: newSeed(seed) })}>
        New {'sheet' in activity ? 'graph' : 'maze'}
      </button>
      <Share links={() => ({ hash: writePracticeLink(choice) })} />{/if}
  {/snippet}
  <Alert messages={problems} ondismiss={() => (problems = [])} />
  <div class="split fitted" {@attach singleEnter}>
    <div class="stage">{@render maze()}</div>
    <div class="words pane">
      <hgroup>
        <p class="hint">
          Practice · level {level} · {page ? homework.work?.pupil.name : `seed ${seed}`}
        </p>
        <h1>{activity.title}</h1>
      </hgroup>
      {#if page?.part?.kind === 'score'}<p class="hint">
          You finished this on another computer. That score stands, whatever you do here.
        </p>{/if}
      {@render children()}
      {#if activity.key}<p class="hint">{activity.key}</p>{/if}
    </div>
  </div>
</Screen>

<style>
  .split {
    --side: clamp(24rem, 34vw, 32rem);
  }
  .stage,
  .words {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }
  .words {
    gap: 0.75rem;
    font-size: 1.1875rem;
    line-height: 1.3;
  }
  /* The pane scrolls rather than shrink its paragraphs. */
  .words > :global(*) {
    flex: none;
  }
  h1 {
    font-size: 1.6rem;
  }
  .words :global {
    .prompt {
      font-size: 1.375rem;
      font-weight: 520;
    }
    .feedback {
      padding: 0.5rem 0.8rem;
      border-left: 0.25rem solid var(--focus);
      border-radius: 0.25rem;
      background: var(--card);
    }
    .feedback.wrong {
      border-color: var(--goal);
      background: var(--alarm);
    }
    .feedback.right {
      border-color: var(--start);
    }
    .answers .button {
      min-height: 2.75rem;
      padding: 0 1rem;
      font-size: var(--text-large);
    }
  }
  @media (--small) {
    .words {
      gap: 0.5rem;
      font-size: 1rem;
    }
    .stage {
      gap: 0.2rem;
      min-height: min(21rem, 55vh);
    }
    h1 {
      font-size: 1.125rem;
    }
    .words :global(.prompt) {
      min-height: 0;
      font-size: 1.125rem;
    }
  }
</style>
