<!-- The screen that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { quoted } from '../formats/fields';
  import { asRefusal } from '../formats/input-error';
  import type { Job } from '../graph/job';
  import { unpackingSetup } from '../links/setup-parameters';
  import { readSharedLink, SHARED_SLUG } from '../teaching/lessons/lesson-link';
  import WorkBar from './parts/controls/WorkBar.svelte';
  import Screen from './parts/frame/Screen.svelte';
  import { homework } from './parts/homework/homework.svelte';
  import { itemAt } from './parts/homework/item-at';
  import { OWN_SLUG, shelf } from './parts/lessons/shelf.svelte';
  import { address } from './platform/address.svelte';
  import { packagedAssignment } from './platform/page-source';
  import { awaited } from './platform/work.svelte';
  import AssignmentScreen from './screens/assignment/AssignmentScreen.svelte';
  import WhoseWork from './screens/assignment/WhoseWork.svelte';
  import Code from './screens/code/Code.svelte';
  import Compare from './screens/compare/Compare.svelte';
  import Examples from './screens/examples/Examples.svelte';
  import Explore from './screens/explore/Explore.svelte';
  import Glossary from './screens/glossary/Glossary.svelte';
  import Home from './screens/home/Home.svelte';
  import Lab from './screens/lab/Lab.svelte';
  import LessonScreen from './screens/lesson/LessonScreen.svelte';
  import Notes from './screens/lesson/Notes.svelte';
  import Practice from './screens/practice/Practice.svelte';
  import Assign from './screens/teach/Assign.svelte';
  import Collect from './screens/teach/Collect.svelte';
  import Teach from './screens/teach/Teach.svelte';
  import Worksheets from './screens/worksheet/Worksheets.svelte';
  import { followCode } from './screens/worksheet/follow-code';
  import Write from './screens/write/Write.svelte';

  const isLaunch = packagedAssignment && address.route.path === '/' && !address.hasMoved;
  const { path, query, problem } = followCode(
    isLaunch ? { path: '/assignment', query: packagedAssignment ?? '' } : address.route,
  );
  const [, screen, named = '', stop] = path.split('/');
  const slug = named === SHARED_SLUG ? OWN_SLUG : named;

  /** Work that somebody left open, of which this screen is a part. */
  const waiting = untrack(() => homework.waitingFor((assignment) => itemAt({ path, query }, assignment)));
  $effect(() => {
    if (homework.wasPutAway) untrack(() => homework.close());
  });

  /** Does ahead of the screen whatever is slow to read: a huge maze in the address, or lessons. */
  function* arriving(): Job<{ refusal?: string }> {
    yield* unpackingSetup(query);
    const item = homework.lessonItem(slug);
    try {
      if (named === SHARED_SLUG) yield* shelf.addingOwn(readSharedLink(query));
      if (item?.kind === 'own') yield* shelf.addingSet(item);
    } catch (error) {
      return { refusal: `This lesson cannot be opened. ${asRefusal(error).message}` };
    }
    if (slug === OWN_SLUG) yield* shelf.recalling();
    if (['/', '/teach', '/assign'].includes(path)) yield* shelf.reading();
    return {};
  }
  const arrival = awaited(arriving);
  const entry = $derived(arrival.result && untrack(() => shelf.find(slug)));
</script>

{#if waiting}
  <WhoseWork work={waiting} />
{:else if !arrival.result}
  <Screen title="Opening" section={path}><WorkBar work={arrival.work} label="Opening" /></Screen>
{:else if arrival.result.refusal}
  <Home problem={arrival.result.refusal} />
{:else if path === '/'}
  <Home />
{:else if path === '/explore'}
  <Explore {query} />
{:else if path === '/examples'}
  <Examples />
{:else if path === '/practice'}
  <Practice {query} />
{:else if path === '/code'}
  <Code {query} />
{:else if path === '/compare'}
  <Compare {query} />
{:else if path === '/lab'}
  <Lab {query} />
{:else if path === '/worksheet'}
  <Worksheets {query} {problem} />
{:else if path === '/teach'}
  <Teach />
{:else if path === '/write'}
  <Write {query} />
{:else if path === '/assign'}
  <Assign {query} />
{:else if path === '/assignment'}
  <AssignmentScreen {query} />
{:else if path === '/collect'}
  <Collect {query} />
{:else if screen === 'glossary'}
  <Glossary id={slug} />
{:else if screen === 'lesson' && entry}
  <LessonScreen {entry} stopText={stop} query={named === SHARED_SLUG ? '' : query} />
{:else if screen === 'notes' && entry}
  <Notes {entry} />
{:else if screen === 'lesson' || screen === 'notes'}
  <Home problem={shelf.whyMissing(slug)} />
{:else}
  <Home problem="There is no page called {quoted(path)}." />
{/if}
