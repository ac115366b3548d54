<!-- What was guessed about a program's picture, for the user to change. -->
<script lang="ts">
  import type { Hints } from '../../../teaching/programs/own/guesses';
  import type { Scene } from '../../../teaching/programs/own/picture/scene';
  import Choice from '../../parts/controls/Choice.svelte';
  import Menu from '../../parts/controls/Menu.svelte';
  import Tick from '../../parts/controls/Tick.svelte';

  const { scene, onchange }: { scene: Scene; onchange: (changes: Hints) => void } = $props();

  const MAX_TILES = 40;
  const KINDS = [
    ['grid', 'a grid'],
    ['graph', 'a graph'],
  ] as const;
  const ORDERS = [
    ['row-column', '(row, column)'],
    ['x-y', '(x, y)'],
  ] as const;
  const WAYS = [
    [false, 'two-way'],
    [true, 'one-way'],
  ] as const;

  const { world, rivals, drawing } = $derived(scene);
  const { tiles = [], walls = [], order, hasCosts, isDirected } = $derived(drawing?.guesses ?? {});
  const hasTwoKinds = $derived(
    rivals.some(({ name, shape }) => name === world?.name && shape.kind !== world.shape.kind),
  );
</script>

{#if world && (hasTwoKinds || order || isDirected !== undefined)}
  <div class="picture-menu">
    <Menu label="Picture looks wrong?">
      {#if hasTwoKinds}
        <Choice
          label="Read {world.name} as"
          options={KINDS}
          value={world.shape.kind}
          onchange={(kind) => onchange({ kind, world: world.name })}
        />
      {/if}
      {#if order}
        <Choice
          label="A position is written as"
          options={ORDERS}
          value={order}
          onchange={(order) => onchange({ order })}
        />
        <div class="row" role="group" aria-label="Walls">
          <span class="caption" aria-hidden="true">Walls</span>
          {#each tiles.slice(0, MAX_TILES) as tile (tile)}
            <Tick
              label={tile === ' ' ? 'space' : tile}
              isOn={walls.includes(tile)}
              disabled={!walls.includes(tile) &&
                tiles.every((other) => other === tile || walls.includes(other))}
              onchange={(isOn) =>
                onchange({ walls: isOn ? [...walls, tile] : walls.filter((wall) => wall !== tile) })}
            />
          {/each}
        </div>
      {/if}
      {#if hasCosts !== undefined}
        <Tick label="Numbers are costs" isOn={hasCosts} onchange={(hasCosts) => onchange({ hasCosts })} />
      {/if}
      {#if isDirected !== undefined}
        <Choice
          label="Edges are"
          options={WAYS}
          value={isDirected}
          onchange={(isDirected) => onchange({ isDirected })}
        />
      {/if}
    </Menu>
  </div>
{/if}

<style>
  .picture-menu :global([data-menu]) {
    min-height: 1.625rem;
    font-size: var(--text-hint);
  }

  .row {
    gap: 0 0.8rem;
  }
</style>
