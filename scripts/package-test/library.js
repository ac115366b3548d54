// Tries the manual's examples, in a folder where the package is installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const EXAMPLES = ['README.md', 'docs/library.md'].flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code),
);

const WITH_THE_ELEMENT = `
import { record } from 'mazewalk';
import 'mazewalk/element';

const element = document.body.appendChild(document.createElement('maze-walk'));
element.run = record('gen=prim');
element.addEventListener('step', ({ detail }) => console.log(detail.state.list.length, element.step));
// @ts-expect-error The types are real, and not \`any\`.
element.step = record({ rows: 8 }).route;
`;

const node = (folder, ...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

/** A comment after `console.log` is what it must print. */
export function runExamples(folder) {
  assert.ok(EXAMPLES.length > 1);
  for (const code of EXAMPLES) {
    writeFileSync(join(folder, 'example.mjs'), code);
    const lines = node(folder, 'example.mjs').split('\n');
    [...code.matchAll(/^console\.log\(.*\);(?: \/\/ (.*))?$/gm)].forEach(([call, expected], index) =>
      assert.ok(expected ? lines[index] === expected : lines[index], `${call} printed ${lines[index]}`),
    );
  }
}

export function compileExamples(folder) {
  const files = [...EXAMPLES, WITH_THE_ELEMENT].map((code, index) => {
    writeFileSync(join(folder, `example-${index}.mts`), code);
    return `example-${index}.mts`;
  });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    typeRoots: [resolve('node_modules/@types')],
    types: ['node'],
  };
  for (const module of ['nodenext', 'preserve']) {
    writeFileSync(
      join(folder, 'tsconfig.json'),
      JSON.stringify({ files, compilerOptions: { ...compilerOptions, module } }),
    );
    execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
      cwd: folder,
      stdio: 'inherit',
    });
  }
}

export async function bundleElement(folder) {
  const input = join(folder, 'bundled.ts');
  writeFileSync(input, WITH_THE_ELEMENT);
  const { output } = await build({
    configFile: false,
    root: folder,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  assert.match(output[0].code, /customElements\.define/);
}
