<script lang="ts">
  import { pictureOf } from '../../../drawing/picture';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { frameWriter } from '../../../formats/writers/frame-text';
  import { writeToString } from '../../../formats/writers/text-writer';
  import type { Job } from '../../../graph/job';
  import { EXAMPLES, recordExample, type ExampleFrames } from '../../../teaching/examples';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import { awaited } from '../../platform/work.svelte';

  const all = Object.values(EXAMPLES).flat();
  let scenes = $state.raw<ExampleFrames[]>([]);

  /** One after another, so that the first are on show while the rest are recorded. */
  function* recordAll(): Job {
    for (const example of all) {
      const scene = yield* recordExample(example);
      scenes = [...scenes, scene];
      yield;
    }
  }

  const { work } = awaited(recordAll);
</script>

<Screen title="Examples" section="/examples" long>
  <Article title="Examples" about="Each opens paused, for you to step through or to change." width="84rem">
    {#each Object.entries(EXAMPLES) as [name, examples] (name)}
      <section>
        <h2>{name}</h2>
        <ul class="plain-list">
          {#each examples as example (example.title)}
            {const { frames = [], view = DEFAULT_VIEW } = $derived(scenes[all.indexOf(example)] ?? {})}
            <li>
              <a class="card" href={example.hash}>
                <div class="picture" aria-hidden="true">
                  {#each frames as frame, index (index)}
                    {#if view.form === 'text'}<pre>{writeToString(frameWriter(frame))}</pre>
                    {:else}<MazeCanvas picture={pictureOf(frame, view)} bare />{/if}
                  {/each}
                </div>
                <b>{example.title}</b>
                <span class="hint">{example.sentence}</span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
    <WorkBar {work} label="Drawing the examples" />
  </Article>
</Screen>

<style>
  h2 {
    margin-bottom: 0.4rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.75rem;
  }

  a {
    display: grid;
    align-content: start;
    gap: 0.15rem;
    height: 100%;
    padding: 0.3rem 0.8rem 0.7rem;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--edge);
  }

  .picture {
    display: flex;
    height: 14rem;
    margin: 0 -0.5rem;
  }

  pre {
    margin: auto;
    font-family: var(--mono);
    font-size: 0.875rem;
    line-height: 1.15;
  }
</style>
