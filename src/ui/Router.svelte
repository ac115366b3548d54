<!-- The screen that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { quoted } from '../formats/fields';
  import { Parameters } from '../links/parameters';
  import { readSetup } from '../links/setup-parameters';
  import type { Job } from '../maze/job';
  import { patiently } from '../maze/memo';
  import WorkBar from './parts/controls/WorkBar.svelte';
  import Screen from './parts/frame/Screen.svelte';
  import { OWN_SLUG, shelf } from './parts/lessons/shelf.svelte';
  import { address } from './platform/address.svelte';
  import { awaited } from './platform/work.svelte';
  import Code from './screens/code/Code.svelte';
  import Compare from './screens/compare/Compare.svelte';
  import Examples from './screens/examples/Examples.svelte';
  import Explore from './screens/explore/Explore.svelte';
  import Home from './screens/home/Home.svelte';
  import Lab from './screens/lab/Lab.svelte';
  import LessonScreen from './screens/lesson/LessonScreen.svelte';
  import Notes from './screens/lesson/Notes.svelte';
  import Practice from './screens/practice/Practice.svelte';
  import { followCode } from './screens/worksheet/follow-code';
  import Worksheets from './screens/worksheet/Worksheets.svelte';

  const { path, query, problem } = followCode(address.route);
  const [, screen, slug = '', stop] = path.split('/');

  /** Does ahead of the screen whatever is slow to read: a huge maze in the address, or lessons. */
  function* arriving(): Job<true> {
    yield* patiently(() => readSetup(new Parameters(query)));
    if (slug === OWN_SLUG) yield* shelf.recalling();
    if (path === '/') yield* shelf.reading();
    return true;
  }
  const arrival = awaited(arriving);
  const entry = $derived(arrival.result && untrack(() => shelf.find(slug)));
</script>

{#if !arrival.result}
  <Screen title="Opening" section={path}><WorkBar work={arrival.work} label="Opening" /></Screen>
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
{:else if screen === 'lesson' && entry}
  <LessonScreen {entry} stopText={stop} {query} />
{:else if screen === 'notes' && entry}
  <Notes {entry} />
{:else if screen === 'lesson' || screen === 'notes'}
  <Home problem={shelf.whyMissing(slug)} />
{:else}
  <Home problem="There is no page called {quoted(path)}." />
{/if}
