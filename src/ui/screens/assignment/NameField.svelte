<script lang="ts">
  import { untrack } from 'svelte';
  import { readField } from '../../../formats/fields';
  import { LONGEST_PUPIL_NAME, PUPIL_NAME } from '../../../teaching/homework/assignment';

  interface Props {
    name?: string;
    action: string;
    onname: (name: string) => void;
  }
  const { name = '', action, onname }: Props = $props();

  let typed = $state(untrack(() => name));
  let refusal = $state<string>();

  function give(event: Event): void {
    // Otherwise the same Enter would press the first button of a dialog that this opens.
    event.preventDefault();
    const reading = readField('Your name', PUPIL_NAME, typed);
    refusal = reading.problem;
    if (reading.problem === undefined) onname(reading.value);
  }
</script>

<div class="row">
  <label class="row">
    <b>Your name</b>
    <!-- Autocomplete is off, so that the browser does not offer the last pupil's name. -->
    <input
      bind:value={typed}
      autocomplete="off"
      maxlength={LONGEST_PUPIL_NAME}
      onkeydown={(event) => event.key === 'Enter' && give(event)}
      {@attach (input) => void (name && input.focus())}
    />
  </label>
  <button class="button primary" onclick={give}>{action}</button>
</div>
{#if refusal}<p class="warning" role="alert">{refusal}</p>{/if}
