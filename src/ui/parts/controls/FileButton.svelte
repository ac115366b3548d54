<script lang="ts">
  interface Props {
    label: string;
    onpick: (file: File) => void;
    /** Whether several may be picked at once. Each is handed over in turn. */
    multiple?: boolean;
  }

  const { label, onpick, multiple = false }: Props = $props();
  let input: HTMLInputElement;

  function pick(): void {
    for (const file of Array.from(input.files ?? [])) onpick(file);
    // Otherwise picking the same file again would fire no change.
    input.value = '';
  }
</script>

<button class="button" onclick={() => input.click()}>{label}</button>
<input type="file" hidden {multiple} bind:this={input} onchange={pick} />
