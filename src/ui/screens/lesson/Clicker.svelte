<!-- The keys that a presentation clicker sends. They work whatever has the focus. -->
<script lang="ts">
  import { isTurnedOff } from '../../parts/controls/shortcuts';

  interface Props {
    /** Then Left and Right, which some clickers send, turn the page too. */
    isPresenting: boolean;
    onnext: () => void;
    onprevious: () => void;
    onpresent: () => void;
  }
  const { isPresenting, onnext, onprevious, onpresent }: Props = $props();

  let isBlank = $state(false);

  // A clicker sends the place of a key, and on AZERTY the full stop's place holds a colon.
  const blanks = ({ key, code }: KeyboardEvent): boolean =>
    /^[.b]$/i.test(key) || (key === ':' && code === 'Period');

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || /^(?!F5$)(F\d+|Shift)$/.test(key)) return;
    // No answer begins with one of the clicker's keys. One that has been checked is selected, to be typed over.
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isTyping =
      isField && Number(target.selectionEnd) - Number(target.selectionStart) < target.value.length;
    const isOnMaze = target instanceof Element && target.matches('[role=application]');
    const takesArrows = isPresenting && !isTyping && !isOnMaze;
    if (key === 'F5') {
      isBlank = false;
      onpresent();
    } else if (isBlank) isBlank = false;
    else if (blanks(event) && !isTyping && !isTurnedOff(event)) isBlank = true;
    else if (key === 'PageDown' || (key === 'ArrowRight' && takesArrows)) onnext();
    else if (key === 'PageUp' || (key === 'ArrowLeft' && takesArrows)) onprevious();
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
