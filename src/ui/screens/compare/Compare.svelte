<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { counted } from '../../../algorithms/words';
  import { pictureOf } from '../../../drawing/picture';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { ENTRANTS, FEWEST_RUNNERS, MOST_RUNNERS, readCompareLink } from '../../../links/compare-link';
  import type { Frame } from '../../../run/cursor';
  import { narrate } from '../../../run/narration';
  import { MAX_RACE_SIDE } from '../../../run/race';
  import Alert from '../../parts/controls/Alert.svelte';
  import Choice from '../../parts/controls/Choice.svelte';
  import Keys from '../../parts/controls/Keys.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Share from '../../parts/files/Share.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import Gallery from '../../parts/picture/Gallery.svelte';
  import Legend from '../../parts/picture/Legend.svelte';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import { playerCommands } from '../../parts/playback/commands';
  import Transport from '../../parts/playback/Transport.svelte';
  import AlgorithmList from '../../parts/setup/AlgorithmList.svelte';
  import GeneratorMenu from '../../parts/setup/GeneratorMenu.svelte';
  import MazeMenus from '../../parts/setup/MazeMenus.svelte';
  import PlacesMenu from '../../parts/setup/PlacesMenu.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import { newSeed } from '../../platform/new-seed';
  import { Race } from './race.svelte';
  import Standings from './Standings.svelte';

  const { query }: { query: string } = $props();

  const KINDS = [
    ['solvers', 'Solvers'],
    ['generators', 'Generators'],
  ] as const;

  const link = readCompareLink(untrack(() => query));
  const race = new Race(link);
  let problems = $state(link.problems);
  onDestroy(() => race.stop());
  keepAddress(
    () => race.hash,
    () => race.player.isMoving,
  );

  const { kind, runners, setup } = $derived(race.entry);
  const scale = $derived(Math.max(...race.runners.map(({ farthest }) => farthest)));
  const pictures = $derived(
    race.standings.map(({ frame }) => ({ ...pictureOf(frame, DEFAULT_VIEW), scale })),
  );
  const news = $derived(
    race.standings
      .map(({ frame, isFinished, steps }, index) => {
        const state = steps === 0 ? 'Ready.' : narrate(frame);
        return `${race.runners[index].algorithm.name}${isFinished ? `, finished in ${counted(steps, 'step')}` : ''}: ${state}`;
      })
      .join(' '),
  );
  const change = race.change.bind(race);

  function numbersOf({ board, span: { algorithm } }: Frame): string {
    return board.hasDistances ? `· ${algorithm.rating?.name ?? algorithm.numbers ?? 'distance'}` : '';
  }

  /** Adds or removes a runner. A fifth takes the place of the first. */
  function toggle(id: string): void {
    const next = runners.includes(id)
      ? runners.filter((other) => other !== id)
      : [...runners, id].slice(-MOST_RUNNERS);
    if (next.length >= FEWEST_RUNNERS) race.enter({ runners: next });
  }

  function links(): { hash: string } {
    race.send({ type: 'PAUSE' });
    return { hash: race.hash };
  }

  const shortcuts = [
    ...Object.values(playerCommands(race)).filter(({ name }) => !name.includes('moment')),
    { name: 'New maze', keys: ['n'], run: () => change({ seed: newSeed(setup.seed) }) },
  ];
</script>

<Screen title="Compare" section="/compare">
  {#snippet tools()}
    <Choice compact label="Race" options={KINDS} value={kind} onchange={(next) => race.raceOf(next)} />
    <Share {links} />
    <Keys {shortcuts} note="Here a phase ends each time that an algorithm finishes." />
  {/snippet}

  <h1 class="visually-hidden">Compare</h1>
  <div class="row toolbar">
    <Menu label="Race" value="{runners.length} {kind}" wide>
      <AlgorithmList algorithms={ENTRANTS[kind]} chosen={runners} onchoose={toggle} />
      <p class="hint">
        Choose {FEWEST_RUNNERS} to {MOST_RUNNERS}. Choose one again to take it out; a fifth replaces the
        first.
      </p>
    </Menu>
    {#if kind === 'solvers'}<GeneratorMenu {setup} onchange={change} />{/if}
    <MazeMenus {setup} maxSide={MAX_RACE_SIDE} onchange={change} />
    <PlacesMenu {setup} onchange={change} />
  </div>
  <Alert messages={problems} ondismiss={() => (problems = [])} />

  {#if pictures.length > 0}<div class="race">
      <Gallery count={pictures.length} grid={pictures[0].frame.timeline.plan.grid}>
        {#snippet item(index)}
          <p class="title">
            {race.runners[index].algorithm.name} <span class="hint">{numbersOf(pictures[index].frame)}</span>
          </p>
          <MazeCanvas
            picture={pictures[index]}
            bare
            owner={race.runners[index].algorithm.name}
            transitionMs={race.player.transitionMs}
          />
        {/snippet}
      </Gallery>
      <Legend picture={pictures.find(({ best }) => best.length > 0) ?? pictures[0]} shared />
      <Standings {race} />
      <p class="visually-hidden" role="status" aria-label="Narration">{race.player.isMoving ? '' : news}</p>
    </div>{/if}

  {#snippet footer()}{#if pictures.length > 0}<Transport playback={race} />{:else}<WorkBar
        work={race.recording}
        label="Recording the race"
      />{/if}{/snippet}
</Screen>

<style>
  .race {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.4rem;

    padding: 0.6rem var(--gutter);
  }
  .race > :global(:first-child) {
    min-height: 12rem;
  }
  .hint {
    font-weight: 400;
  }
  .title {
    font-size: 1.0625rem;
    font-weight: 600;
    text-align: center;
  }
  @media (--phone) {
    .race > :global(:first-child) {
      min-height: 24rem;
    }
  }
  @media (max-width: 760px) {
    .title {
      font-size: 0.875rem;
      white-space: nowrap;
    }
    .title .hint {
      display: none;
    }
  }
</style>
