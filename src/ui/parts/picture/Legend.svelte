<!-- Names what the current phase draws. -->
<script lang="ts">
  import type { Layout } from '../../../drawing/geometry/layout';
  import { legendOf, type LegendOptions } from '../../../drawing/legend';
  import type { Picture } from '../../../drawing/picture';
  import { usePalette } from '../../platform/theme';
  import LegendList from './LegendList.svelte';

  const { picture, layout, ...options }: { picture: Picture; layout?: Layout } & LegendOptions = $props();
  const palette = $derived.by(usePalette());
</script>

<LegendList entries={legendOf(picture, palette, layout, options)} />
