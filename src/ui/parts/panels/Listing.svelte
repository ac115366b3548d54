<script lang="ts">
  import type { View } from '../../../drawing/view';
  import type { Frame } from '../../../run/cursor';
  import type { CodeTools } from '../code-tools/bundle';
  import { codeTools } from '../code-tools/code-tools';
  import CodeLines from './CodeLines.svelte';
  import { listingAt } from './listed-lines';

  const { frame, code }: { frame: Frame; code: View['code'] } = $props();

  const { form, lines } = $derived(listingAt(frame, code));
  const asSource = $derived(form !== 'pseudocode');

  let highlighter = $state.raw<CodeTools>();
  $effect(() => void (asSource && codeTools().then((loaded) => (highlighter = loaded))));
  const tokens = $derived(
    asSource
      ? highlighter?.highlight(
          lines.map(({ text, indent }) => ' '.repeat(indent) + text),
          form,
        )
      : undefined,
  );
</script>

<CodeLines {lines} {form} {tokens} label={frame.step?.name} />
