import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { SANDBOX_SCRIPT } from '../../src/ui/platform/sandbox-script.ts';

const SCRIPT = /<script type="module" crossorigin>(.*?)<\/script>/s;
const STYLE = '<style rel="stylesheet" crossorigin>';

const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

export const SANDBOX_HASH = hashOf(SANDBOX_SCRIPT);

/** The minifier writes a NUL in a string as it is, and an HTML parser would replace it. */
export const withoutNul = (code: string): string => code.replaceAll('\0', '\\x00');

function policyFor(script: string): string {
  return [
    "default-src 'none'",
    // The frame that holds a learner's program inherits this policy. The page loads python.js and its code tools.
    // Not by 'strict-dynamic', under which WebKit lets a program's worker load a script from any host.
    `script-src ${hashOf(script)} ${SANDBOX_HASH} 'self' blob: 'wasm-unsafe-eval'`,
    // Svelte writes style attributes, which no hash can cover.
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    // The page's workers, and sw.js.
    "worker-src blob: 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Marks the inlined script and styles as the page's own, and puts the Content-Security-Policy before them. */
function sealed(html: string): string {
  if (!SCRIPT.test(html) || !html.includes(STYLE)) throw new Error('The script or styles are not inlined.');
  return html.replace(STYLE, '<style data-own>').replace(SCRIPT, (_, code: string) => {
    const script = withoutNul(code);
    const policy = `<meta data-own http-equiv="Content-Security-Policy" content="${policyFor(script)}" />`;
    return `${policy}\n    <script data-own type="module">${script}</script>`;
  });
}

/** Goes after the plugin that inlines, since the policy names the script by its hash. */
export function sealPage(): Plugin {
  return {
    name: 'mazewalk:seal-page',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page?.type === 'asset') page.source = sealed(String(page.source));
      },
    },
  };
}
