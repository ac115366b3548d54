<script lang="ts">
  import { quoted } from '../formats/fields';
  import { address } from './address.svelte';
  import Compare from './compare/Compare.svelte';
  import Explore from './explore/Explore.svelte';
  import Practice from './practice/Practice.svelte';
  import Home from './home/Home.svelte';
  import Lab from './lab/Lab.svelte';
  import LessonScreen from './lesson/LessonScreen.svelte';
  import Notes from './lesson/Notes.svelte';
  import { shelf } from './lesson/shelf.svelte';
  import OpenDialog from './files/OpenDialog.svelte';
  import { opener } from './files/opener.svelte';
  import { followCode } from './worksheet/follow-code';
  import Worksheets from './worksheet/Worksheets.svelte';

  const { path, query, problem } = $derived(followCode(address.route));
  const [, screen, slug = '', stop] = $derived(path.split('/'));

  function click(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return;
    // A clicked button lets go of the focus, so that Space plays rather than pressing it again.
    if (event.detail > 0) event.target.closest('button')?.blur();
    // In a srcdoc frame the browser would follow such a link out of the app.
    const hash = event.target.closest('a[href^="#"]')?.getAttribute('href');
    if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    address.go(hash);
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void opener.openFile(file);
  }

  function paste(event: ClipboardEvent): void {
    const isTyping = event.target instanceof Element && event.target.closest('input, textarea');
    if (isTyping || path !== '/explore' || !event.clipboardData) return;
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData('text/plain');
    if (text !== '') opener.openText(text);
    else if (file) void opener.openFile(file);
    event.preventDefault();
  }
</script>

<svelte:window
  onclick={click}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={drop}
  onpaste={paste}
/>

{#key address.route}
  {const entry = $derived(shelf.find(slug))}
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
{/key}
{#if opener.opening}<OpenDialog opening={opener.opening} />{/if}
