<!-- One printed page. A key is its sheet, filled in. -->
<script lang="ts">
  import { termsOf } from '../../../algorithms/terms';
  import { cellsOf } from '../../../maze/maze-or-graph';
  import { asPrinted, type SheetKind } from '../../../teaching/worksheets/sheet-kind';
  import type { Sheet } from '../../../teaching/worksheets/sheets';
  import PaperTable from './PaperTable.svelte';

  interface Props {
    task: SheetKind;
    sheet: Sheet;
    variant: number;
    isKey: boolean;
  }
  const { task, sheet, variant, isKey }: Props = $props();
</script>

<article data-theme="light">
  <div class="line">
    <h2>{isKey ? 'Answer key: ' : ''}{task.name}</h2>
    <p>Variant <b>{variant}</b> · Code <a href="#/sheet/{sheet.code}">{sheet.code}</a></p>
  </div>
  {#if !isKey}
    <p class="line">Name <span class="blank"></span> Date <span class="blank date"></span></p>
  {/if}

  <div class="work">
    <div class="rules">
      <ol>
        {#each task.instructions as instruction (instruction)}<li>{instruction}</li>{/each}
      </ol>
      <p><b>Tie rule.</b> {task.tieRule}</p>
    </div>
    <div class="diagrams">
      {#each sheet.diagrams as diagram, index (index)}
        <figure>
          {#if diagram.caption}<figcaption>{diagram.caption}</figcaption>{/if}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- the SVG pen escapes all that it writes -->
          {@html task.draw(asPrinted(diagram, isKey))}
        </figure>
      {/each}
    </div>
  </div>

  {#if sheet.choices}
    <p class="choices">
      <b>Random choices</b>
      {#each sheet.choices as choice, index (index)}<span>{choice}</span>{/each}
    </p>
  {/if}
  {#if sheet.tables}<div class="tables">
      {#each sheet.tables as table, index (index)}<PaperTable {table} {isKey} />{/each}
    </div>{/if}
  <div>
    {#each sheet.questions as [prompt, answer] (prompt)}
      <p class="line question">{prompt} <b class="blank">{isKey ? answer : ''}</b></p>
    {/each}
  </div>
  <small>
    To see this {termsOf(cellsOf(sheet.diagrams[0].maze)).maze} on screen, go to Teach, then Worksheets in Mazewalk,
    and enter
    <b>{sheet.code}</b> at “Open a sheet code”.
  </small>
</article>

<style>
  /* With these margins, the page fits both the width of A4 and the height of Letter. */
  @page worksheet {
    margin: 13mm;
  }
  article {
    page: worksheet;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4mm;
    box-sizing: content-box;
    width: 180mm;
    height: 250mm;
    color: #000;
    font-size: 10.5pt;
    line-height: 1.3;
    break-inside: avoid;
  }
  h2 {
    font-size: 16pt;
  }
  a {
    color: inherit;
    font: 700 12pt var(--mono);
    text-decoration: none;
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 3mm;
  }
  p.line {
    align-items: end;
    min-height: 10mm;
  }
  p.question {
    min-height: 11mm;
  }
  .blank {
    flex: 1;
    border-bottom: 0.2mm solid;
    white-space: pre-line;
    word-spacing: 0.15em;
  }
  .date {
    flex: 0 35mm;
  }
  /* The rules stand beside a small maze, and above a wide one. */
  .work {
    display: flex;
    flex-wrap: wrap;
    gap: 3mm 5mm;
  }
  .rules {
    flex: 1 80mm;
  }
  .tables,
  .diagrams {
    display: flex;
    gap: 6mm;
  }
  figure > :global(svg) {
    display: block;
    text-rendering: geometricPrecision;
  }
  figcaption {
    padding: 2mm 0 1mm 7mm;
    font-weight: 600;
  }
  ol {
    margin: 0;
    padding-left: 6mm;
  }
  .rules p {
    margin-top: 2mm;
  }
  li {
    margin-bottom: 1mm;
  }
  .choices {
    display: flex;
    align-items: center;
  }
  .choices b {
    margin-right: 4mm;
  }
  .choices span {
    width: 10mm;
    margin-right: -1px;
    border: 1px solid;
    line-height: 10mm;
    text-align: center;
  }
  small {
    margin-top: auto;
    font-size: 8.5pt;
  }
  @media screen {
    article {
      padding: 13mm;
      border: 1px solid var(--rule);
      background: #fff;
      forced-color-adjust: none;
      zoom: 0.8;
    }
  }
  @media screen and (max-width: 660px) {
    article {
      zoom: 0.6;
    }
  }
  @media screen and (max-width: 490px) {
    article {
      zoom: 0.43;
    }
  }
  @media print {
    article {
      margin: 0 auto;
    }
    article:not(:last-child) {
      break-after: page;
    }
  }
</style>
