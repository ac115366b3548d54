<!-- The screen that the address names. -->
<script lang="ts">
  import { quoted } from '../formats/fields';
  import { shelf } from './parts/lessons/shelf.svelte';
  import { address } from './platform/address.svelte';
  import Compare from './screens/compare/Compare.svelte';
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
  const entry = shelf.find(slug);
</script>

{#if path === '/'}
  <Home />
{:else if path === '/explore'}
  <Explore {query} />
{:else if path === '/practice'}
  <Practice {query} />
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
