<!-- The player's bar: buttons, timeline and speed. -->
<script lang="ts">
  import { numeral } from '../../../algorithms/words';
  import { speedsFor } from '../../../player/speeds';
  import Choice from '../controls/Choice.svelte';
  import Icon, { type IconName } from '../controls/Icon.svelte';
  import Menu from '../controls/Menu.svelte';
  import { keyCap } from '../controls/shortcuts';
  import { playerCommands, type CommandName } from './commands';
  import type { Playable } from './playable';
  import TimelineSlider from './TimelineSlider.svelte';

  interface Props {
    playback: Playable;
    /** Leaves out the number of steps, which may be the answer to a question. */
    discreet?: boolean;
    /** On a phone, leaves out all buttons but Back, Play and Step. */
    brief?: boolean;
  }
  const { playback, discreet = false, brief = false }: Props = $props();

  const { player } = $derived(playback);
  const commands = $derived(playerCommands(playback));
  const speeds = $derived(speedsFor(player.length, player.speed));

  const compact = new Intl.NumberFormat('en', { notation: 'compact' });
  const speedName = (speed: number): string => (speed < 1 ? '½' : compact.format(speed));
</script>

{#snippet command(id: CommandName, icon: IconName, caption: string, quiet = true)}
  {const { name, keys, run } = $derived(commands[id])}
  <button
    class={['button', 'command', { quiet }]}
    data-repeats
    aria-label={name}
    title="{name} ({keyCap(keys[0])})"
    onclick={run}
  >
    <Icon name={icon} />{caption}
  </button>
{/snippet}

{#if playback.recording.isBusy}
  <progress aria-label="Recording the run" value={playback.recording.share ?? 0}></progress>
  <span class="tip" aria-hidden="true">
    {playback.awaited ? 'Recording, on the way to the step' : 'Recording the run'}…
  </span>
{/if}
<div class={['transport', { brief }]}>
  <div class="buttons">
    {@render command('start', 'start', 'First')}
    {@render command('previousPhase', 'previousPhase', 'Phase')}
    {@render command('reverse', 'reverse', 'Rewind')}
    <div class="main">
      {@render command('back', 'back', 'Back', false)}
      <button class="button primary" title="Space" onclick={commands.toggle.run}>
        <Icon name={player.isPlaying ? 'pause' : 'play'} />{player.isPlaying ? 'Pause' : 'Play'}
      </button>
      {@render command('forward', 'forward', 'Step', false)}
    </div>
    {#if playback.goToMoment}{@render command('nextMoment', 'moment', 'Moment')}{/if}
    {@render command('nextPhase', 'nextPhase', 'Phase')}
    {@render command('end', 'end', 'Last')}
  </div>
  <div class="track"><TimelineSlider {playback} /></div>
  <p class="hint" style:min-width="{numeral(player.length).length + 4}ch">
    <span>step {numeral(player.words.position)}</span>
    {#if !discreet}<span>of {numeral(player.length)}{playback.recording.isBusy ? '…' : ''}</span>{/if}
  </p>
  <div class="speed">
    <Menu label="{speedName(player.speed)} {player.speed > 1 ? 'steps' : 'step'}/s" upwards>
      {#snippet children(close)}
        <Choice
          label="Speed, in steps a second"
          options={speeds.map((speed) => [speed, speedName(speed)] as const)}
          value={player.speed}
          onchange={(speed) => playback.send({ type: 'SPEED', speed })}
          ondone={close}
        />
      {/snippet}
    </Menu>
  </div>
</div>

<style>
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.75rem;
  }
  .buttons,
  .main {
    display: flex;
  }
  .command {
    flex-direction: column;
    gap: 0.1rem;
    min-width: 2.6rem;
    min-height: 2.6rem;
    padding: 0 0.2rem;
    font-size: 0.6875rem;
    line-height: 1;
  }
  .command.quiet {
    min-width: 2rem;
    padding: 0 0.25rem;
  }
  .main {
    gap: 0.25rem;
    margin: 0 0.25rem;
  }
  .primary {
    width: 5rem;
    padding: 0;
    font-weight: 600;
  }
  .track {
    flex: 1;
    min-width: 0;
    margin: 0 0.25rem;
  }
  p {
    display: grid;
    box-sizing: content-box;
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: right;
  }
  .tip {
    position: absolute;
    right: var(--gutter);
    bottom: calc(100% + 0.4rem);
    font-size: 0.8125rem;
  }
  progress {
    position: absolute;
    inset: -0.2rem 0 auto;
    width: 100%;
    height: 0.3rem;
    border: 0;
    background: var(--lit);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--lit);
  }
  progress::-webkit-progress-value {
    background: var(--waiting-edge);
  }
  progress::-moz-progress-bar {
    background: var(--waiting-edge);
  }
  @media (max-width: 1300px) {
    .track {
      flex-basis: calc(100% - 0.5rem);
      order: -1;
    }
  }
  /* The step and the speed move up beside the name of the phase. */
  @media (--small) {
    .transport {
      display: grid;
      grid-template: 1.6rem 1.5rem / auto 1fr auto;
      gap: 0 0.5rem;
    }
    .buttons {
      grid-area: 1 / 1 / span 2;
      justify-content: space-between;
    }
    .track {
      grid-area: 1 / 2 / span 2 / span 2;
      margin: 0 0.6rem;
    }
    p {
      display: block;
      grid-area: 1 / 2;
      font-size: 0.75rem;
    }
    .speed {
      grid-area: 1 / 3;
    }
    .speed > :global(* > .button) {
      min-height: 1.5rem;
      padding-left: 0.4rem;
      font-size: 0.75rem;
    }
    .main {
      gap: 0.15rem;
      margin: 0;
    }
    .command,
    .command.quiet,
    .primary {
      flex-direction: column;
      gap: 0.1rem;
      min-width: 2.3rem;
      padding: 0 0.1rem;
      font-size: 0.625rem;
      line-height: 1;
    }
    .command.quiet {
      min-width: 1.7rem;
    }
    .primary {
      width: 3rem;
    }
  }
  @media (--phone) {
    .brief :is(.quiet, p) {
      display: none;
    }
    .transport:not(.brief) {
      grid-template-columns: 0 1fr auto;
      column-gap: 0;
    }
    .transport:not(.brief) .buttons {
      grid-area: 3 / 1 / auto / span 3;
    }
    p {
      margin-right: 0.5rem;
    }
  }
</style>
