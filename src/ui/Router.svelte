<!-- The screen that the address names. -->
<script lang="ts">
  import { quoted } from '../formats/fields';
  import { address } from './address.svelte';
  import Compare from './compare/Compare.svelte';
  import Explore from './explore/Explore.svelte';
  import Home from './home/Home.svelte';
  import Lab from './lab/Lab.svelte';
  import LessonScreen from './lesson/LessonScreen.svelte';
  import Notes from './lesson/Notes.svelte';
  import { shelf } from './lesson/shelf.svelte';
  import Practice from './practice/Practice.svelte';
  import { followCode } from './worksheet/follow-code';
  import Worksheets from './worksheet/Worksheets.svelte';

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
