<!-- The keys that a presentation clicker sends. They work whatever has the focus. -->
<script lang="ts">
  import { isTurnedOff } from '../controls/shortcuts';

  const { onnext, onprevious }: { onnext: () => void; onprevious: () => void } = $props();

  let isBlank = $state(false);

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Shift)$/.test(key)) return;
    // No answer begins with a full stop, so in an empty field it comes from the clicker.
    const isTyping =
      (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.value !== '';
    if (isBlank) isBlank = false;
    else if (key === '.' && !isTyping && !isTurnedOff(event)) isBlank = true;
    else if (key === 'PageDown') onnext();
    else if (key === 'PageUp') onprevious();
    else return;
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={press} />

{#if isBlank}<button aria-label="Show the screen again" onclick={() => (isBlank = false)}></button>{/if}

<style>
  button {
    position: fixed;
    inset: 0;
    z-index: 100;
    width: 100%;
    background: #000;
    forced-color-adjust: none;
    cursor: none;
  }
</style>
