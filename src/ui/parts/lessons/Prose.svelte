<script lang="ts">
  import { lineToHtml, toHtml } from '../../../teaching/lessons/markdown';

  const { text, inline = false }: { text: string; inline?: boolean } = $props();

  /** A browser reads "&notit;" as "¬it;", but Markdown knows only whole names. */
  function withWholeEntities(html: string): string {
    return html.replace(/&(?!amp;|quot;)(\w+;)/g, (entity, name: string) =>
      new DOMParser().parseFromString(entity, 'text/html').body.innerText.length > 2
        ? `&amp;${name}`
        : entity,
    );
  }
</script>

<!-- eslint-disable svelte/no-at-html-tags -- the renderer escapes raw HTML and lets no script link through -->
{#if inline}
  {@html withWholeEntities(lineToHtml(text))}
{:else}
  <div>{@html withWholeEntities(toHtml(text))}</div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
    overflow-wrap: anywhere;
  }
  div :global {
    ul,
    ol {
      display: grid;
      gap: 0.25em;
      margin: 0;
      padding-left: 1.3em;
    }
    strong {
      font-weight: 650;
    }
    pre {
      overflow-x: auto;
    }
    code {
      font-family: var(--mono);
      font-size: max(var(--least-text), 0.85em);
    }
    table {
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.15em 0.5em 0.15em 0;
      border-bottom: 1px solid var(--rule);
      overflow-wrap: normal;
      text-align: left;
    }
  }
</style>
