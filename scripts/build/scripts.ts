import { build, type InlineConfig, type Plugin } from 'vite';
import { TARGET } from './browsers.ts';

const QUERY = '?script';

/** The licences of the libraries in these scripts, a section each. The page's own build sees only their text. */
export const licencesInScripts = new Set<string>();

export const sectionsOf = (licences: string): string[] =>
  licences
    .split(/^(?=## )/m)
    .slice(1)
    .map((section) => section.trim());

/**
 * Safari before 16.4 cannot read a lookbehind, and Node's `inspect` has two. One finds half of a surrogate pair, which
 * is then printed as it is, and the other splits a text into lines.
 */
const withoutLookbehinds: Plugin = {
  name: 'mazewalk:without-lookbehinds',
  transform(code, id) {
    if (!id.includes('node-inspect-extracted')) return undefined;
    const plain = code
      .replaceAll(String.raw`|(?<![\ud800-\udbff])[\udc00-\udfff]`, '')
      .replaceAll(String.raw`/(?<=\n)/`, String.raw`/^/m`);
    if (/\(\?<[=!]/.test(plain)) throw new Error(`${id} has a new lookbehind.`);
    return plain;
  },
};

/** A module and all that it imports, as one classic script. */
export async function classicScript(
  entry: string,
  more: Pick<InlineConfig, 'define'> = {},
  external: (RegExp | string)[] = [],
): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutLookbehinds],
    ...more,
    build: {
      write: false,
      target: TARGET,
      modulePreload: false,
      license: true,
      rolldownOptions: { input: entry, external, output: { format: 'iife' } },
    },
  });
  if (!('output' in built)) throw new Error(`${entry} was not built.`);
  const [script, licences] = built.output;
  if (licences.type === 'asset')
    for (const section of sectionsOf(String(licences.source))) licencesInScripts.add(section);
  return script.code;
}

/** Lets a module be imported as the text of such a script, for a worker whose source is put together as it starts. */
export function scripts(): Plugin {
  return {
    name: 'mazewalk:scripts',
    enforce: 'pre',
    async load(id) {
      if (id.endsWith(QUERY))
        return `export default ${JSON.stringify(await classicScript(id.slice(0, -QUERY.length)))};`;
    },
  };
}
