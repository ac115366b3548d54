<script lang="ts">
  import type { GlossaryEntry } from '../../../teaching/glossary';
  import { lessonStore } from '../lessons/lesson-store.svelte';

  const { entry }: { entry: GlossaryEntry } = $props();

  const lesson = $derived(lessonStore.find(entry.lesson));
</script>

<p>{entry.meaning}</p>
<p class="hint">
  {#if entry.words.length > 1}Also: {entry.words.slice(1).join(', ')}.{/if}
  <a href="#/lesson/{entry.lesson}/1" aria-label="Lesson {lesson?.number}, on {entry.words[0]}">
    Lesson {lesson?.number}
  </a>
</p>
