<script lang="ts">
  import { untrack } from 'svelte';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { oneOf } from '../../../formats/fields';
  import { writeExploreLink } from '../../../links/explore-link';
  import { PACKED_MAZE, packMaze } from '../../../links/packed-maze';
  import type { Parameters } from '../../../links/parameters';
  import { placeIn } from '../../../links/places';
  import { placeName } from '../../../maze/places';
  import { Cursor } from '../../../run/cursor';
  import { findBookmark } from '../../../run/moments';
  import { changed, gridOf } from '../../../run/setup';
  import { Timeline } from '../../../run/timeline';
  import {
    openingSetup,
    outcomeOf,
    solvedSetup,
    type Challenge,
  } from '../../../teaching/practice/challenges';
  import { writePracticeLink, type Assignment } from '../../../teaching/practice/practice-link';
  import EditedMaze from '../../parts/editor/EditedMaze.svelte';
  import { Editor, TOOLS } from '../../parts/editor/editor.svelte';
  import EditToolbar from '../../parts/editor/EditToolbar.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import PracticeFrame from './PracticeFrame.svelte';
  import Result from './Result.svelte';

  const props: { assignment: Assignment; challenge: Challenge; parameters: Parameters } = $props();
  const { assignment, challenge, parameters } = untrack(() => ({ ...props }));

  const HELP = { none: 'Done without help.', hint: 'Done with a hint.', shown: 'The answer was shown.' };

  const opening = openingSetup(challenge, assignment.level, assignment.seed);
  const linked = parameters.read('maze', PACKED_MAZE, null);
  const drawn = linked?.grid.rows === opening.rows && linked.grid.cols === opening.cols ? linked : null;
  const place = placeIn(gridOf(opening), drawn);
  let setup = $state.raw(
    changed(opening, {
      drawn,
      start: parameters.read('start', place, opening.start),
      goals: [parameters.read('goal', place, opening.goals[0])],
    }),
  );
  let help = $state(parameters.read('help', oneOf(['none', 'hint', 'shown']), 'none' as const));

  const timeline = $derived(new Timeline(setup).record());
  const frame = $derived(
    new Cursor(timeline).seek(findBookmark(timeline, { phase: challenge.shows, offset: 'end' }) ?? 0),
  );
  const verdict = $derived(outcomeOf(challenge, timeline));
  const isSuccess = $derived(verdict.isMet && help !== 'shown');
  const editor = new Editor({
    timeline: () => timeline,
    apply: (changes) => (setup = changed(setup, changes)),
  });

  keepAddress(() =>
    writePracticeLink(assignment, {
      maze: setup.drawn ? packMaze(setup.drawn) : '',
      start: setup.start,
      goal: placeName(gridOf(setup), setup.goals[0]),
      help,
    }),
  );

  function askForHelp(): void {
    if (help !== 'none') editor.replace(solvedSetup(challenge, opening));
    help = help === 'none' ? 'hint' : 'shown';
  }
</script>

<PracticeFrame {assignment} problems={parameters.problems()}>
  {#snippet maze()}
    <div class="tools">
      <EditToolbar
        {editor}
        tools={challenge.shows === 'longest' ? ['wall', 'dig', 'start'] : ['wall', 'dig', 'start', 'goal']}
      />
    </div>
    <EditedMaze {editor} {frame} view={DEFAULT_VIEW} />
  {/snippet}

  <p class="prompt">{challenge.about}</p>
  <p class={['feedback', { right: isSuccess }]} role="status" aria-label="As it stands">{verdict.says}</p>
  {#if verdict.isMet}
    <Result {assignment} {isSuccess} lines={[HELP[help], verdict.says]}>
      <a href={writeExploreLink({ setup, view: DEFAULT_VIEW, speed: 5, step: 0 })}>
        Watch it happen in Explore
      </a>
    </Result>
  {:else}
    <div class="row">
      <button class="button" onclick={askForHelp}>{help === 'none' ? 'Hint' : 'Show me'}</button>
    </div>
    {#if help !== 'none'}<p class="feedback"><b>Hint.</b> {challenge.hint}</p>{/if}
    <p class="hint">
      {TOOLS[editor.tool].help}
    </p>
  {/if}
</PracticeFrame>

<style>
  .tools {
    margin: -0.6rem calc(-1 * var(--gutter)) 0;
  }
</style>
