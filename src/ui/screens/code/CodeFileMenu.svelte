<script lang="ts">
  import { counted } from '../../../algorithms/words';
  import { wholeText } from '../../../formats/writers/writing';
  import { EXPLORE_VIEW, writeExploreLink } from '../../../links/explore-link';
  import { isCarving, starterOf } from '../../../teaching/programs/tasks';
  import FileButton from '../../parts/controls/FileButton.svelte';
  import Handover from '../../parts/controls/Handover.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import { opener } from '../../parts/files/opener.svelte';
  import type { Workshop } from './workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const { task, language, source, setup } = $derived(workshop);
  const file = $derived({ name: `${task.id}.${language === 'python' ? 'py' : 'js'}`, type: 'text/plain' });
  const { replaced } = $derived(workshop.draft);
</script>

<Menu label="File">
  {#snippet children(close)}
    <span class="caption">The program</span>
    <div class="row">
      <FileButton
        label="Open a program…"
        onpick={(picked) => {
          close();
          void workshop.openFile(picked);
        }}
      />
      <button
        class="button"
        onclick={() => {
          close();
          void workshop.replaceDraft(starterOf(task, language));
        }}
      >
        Back to the starter
      </button>
    </div>
    <Handover what="program" writing={wholeText(source)} {file} />
    {#if replaced.length > 0}
      <span class="caption">Replaced drafts, the latest first</span>
      <div class="row">
        {#each replaced as draft (draft)}
          <button
            class="button"
            onclick={() => {
              close();
              void workshop.replaceDraft(draft);
            }}
          >
            Bring back {counted(draft.trimEnd().split('\n').length, 'line')}
          </button>
        {/each}
      </div>
    {/if}
    <span class="caption">The maze</span>
    <div class="row">
      {#if !isCarving(task)}
        <button
          class="button"
          onclick={() => {
            close();
            opener.open();
          }}
        >
          Open a maze…
        </button>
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
      <button
        class="button"
        onclick={() => {
          close();
          workshop.useMaze();
        }}
      >
        The task’s own
      </button>
    </div>
    <p class="hint">Explore’s File menu brings its maze here.</p>
  {/snippet}
</Menu>
