<script lang="ts">
  const { label, onpick }: { label: string; onpick: (file: File) => void } = $props();
  let input: HTMLInputElement;

  function pick(): void {
    const file = input.files?.[0];
    if (file) onpick(file);
    // Or the same file, once mended, could not be picked again.
    input.value = '';
  }
</script>

<button class="button" onclick={() => input.click()}>{label}</button>
<input type="file" hidden bind:this={input} onchange={pick} />
