<script lang="ts">
  import { counted } from '../../../algorithms/words';
  import { wholeText } from '../../../formats/writers/text-writer';
  import { EXPLORE_VIEW, writeExploreLink } from '../../../links/explore-link';
  import { isCarving, starterOf } from '../../../teaching/programs/tasks';
  import FileButton from '../../parts/controls/FileButton.svelte';
  import Handover from '../../parts/controls/Handover.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import { opener } from '../../parts/files/opener.svelte';
  import type { CodeSession } from './session.svelte';

  const { session }: { session: CodeSession } = $props();

  const { task, language, source, setup } = $derived(session);
  const file = $derived({ name: `${task.id}.${language === 'python' ? 'py' : 'js'}`, type: 'text/plain' });
  const { replaced } = $derived(session.draft);
</script>

<Menu label="File">
  {#snippet children(close)}
    {#snippet item(label: string, action: () => void)}
      <button
        class="button"
        onclick={() => {
          close();
          action();
        }}
      >
        {label}
      </button>
    {/snippet}
    <span class="caption">The program</span>
    <div class="row">
      <FileButton
        label="Open a program…"
        onpick={(picked) => {
          close();
          void session.openFile(picked);
        }}
      />
      {@render item('Back to the starter', () => session.replaceDraft(starterOf(task, language)))}
    </div>
    <Handover what="program" writing={wholeText(source)} {file} />
    {#if replaced.length > 0}
      <span class="caption">Replaced drafts, the latest first</span>
      <div class="row">
        {#each replaced as draft (draft)}
          {const length = $derived(counted(draft.trimEnd().split('\n').length, 'line'))}
          {@render item(`Bring back ${length}`, () => session.replaceDraft(draft))}
        {/each}
      </div>
    {/if}
    <span class="caption">The maze</span>
    <div class="row">
      {#if !isCarving(task)}
        {@render item('Open a maze…', () => opener.open())}
        <a
          class="button"
          href={writeExploreLink({
            setup,
            view: EXPLORE_VIEW,
            speed: 5,
            step: 'end',
            phases: ['solve', 'walk-back'],
            mode: 'edit',
          })}
        >
          Draw in Explore
        </a>
      {/if}
      {@render item('The task’s own', () => session.useMaze())}
    </div>
    <p class="hint">Explore’s File menu brings its maze here.</p>
  {/snippet}
</Menu>
