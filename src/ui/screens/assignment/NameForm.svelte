<!-- Finds out whose work to open: by asking, by a name, or from an earlier hand-in. -->
<script lang="ts">
  import { nameKey, type Assignment } from '../../../teaching/homework/assignment';
  import type { HandIn } from '../../../teaching/homework/hand-in';
  import Dialog from '../../parts/controls/Dialog.svelte';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import IsThisYou from '../../parts/homework/IsThisYou.svelte';
  import { homework, type FoundWork } from '../../parts/homework/homework.svelte';
  import { Work } from '../../platform/work.svelte';
  import HandInField from './HandInField.svelte';
  import NameField from './NameField.svelte';
  import { goingOn } from './going-on';

  const { assignment, onopen }: { assignment: Assignment; onopen: () => void } = $props();

  const leftOpen = $derived(homework.leftOpen(assignment).at(0));
  /** The work in this browser that has the name which was given, and what to do with the one that is theirs. */
  let asking = $state.raw<{ namesakes: FoundWork[]; goOn: (own?: FoundWork) => void }>();
  const work = new Work();

  function ask(namesakes: FoundWork[], goOn: (own?: FoundWork) => void): void {
    asking = namesakes.length > 0 ? { namesakes, goOn } : undefined;
    if (!asking) goOn();
  }

  const named = (name: string): FoundWork[] =>
    homework.workOn(assignment).filter(({ pupil }) => nameKey(pupil.name) === nameKey(name));

  function resume({ id }: FoundWork): void {
    homework.resume(assignment, id);
    onopen();
  }

  function begin(name: string): void {
    ask(named(name), (own) => {
      if (own) homework.resume(assignment, own.id);
      else homework.begin(assignment, name);
      homework.rename(name);
      onopen();
    });
  }

  function goOnFrom(handIns: HandIn[]): undefined {
    const { id, name } = handIns[0].pupil;
    const goOn = (own?: FoundWork): void => work.run(goingOn(assignment, handIns, own), onopen);
    const namesakes = named(name);
    const same = namesakes.find(({ pupil }) => pupil.id === id);
    if (same) goOn(same);
    else ask(namesakes, goOn);
  }
</script>

{#if leftOpen}
  <section class="card">
    <h2>Is this you?</h2>
    <IsThisYou
      work={leftOpen}
      title={assignment.title}
      onyes={() => resume(leftOpen)}
      onno={() => homework.putAway(leftOpen.id)}
    />
  </section>
{:else}
  <NameField action="Start" onname={begin} />
  <p class="hint">
    Give it as your teacher knows it. If you began on this computer, give the same name again.
  </p>
  <HandInField {assignment} label="I began on another computer" onread={goOnFrom} />
  <WorkBar {work} label="Reading your hand-in" />
{/if}

{#if asking}
  {const { namesakes, goOn } = $derived(asking)}
  <Dialog title="Is this you?" width="32rem" onclose={() => (asking = undefined)}>
    <IsThisYou
      work={namesakes[0]}
      title={assignment.title}
      no="No, I only have the same name"
      onyes={() => goOn(namesakes[0])}
      onno={() => ask(namesakes.slice(1), goOn)}
    />
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 1rem;
  }
</style>
