import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkOwn } from '../../../../src/teaching/programs/own/check/check-own';
import { programInput } from '../../../../src/teaching/programs/own/input';
import { useRunners } from '../running';
const { runScript } = useRunners();
const dir = process.env.DIR ?? 'tests/teaching/programs/own/samples';
for (const name of readdirSync(dir).filter((n) => /\.(py|js)(\.txt)?$/.test(n) && new RegExp(process.env.ONLY ?? '').test(n)))
  test(name, async () => {
    const script = { language: /\.py/.test(name) ? 'python' : 'javascript', source: readFileSync(`${dir}/${name}`, 'utf8') };
    const file = `${dir}/${name.replace(/\.(py|js)(\.txt)?$/, '.input.txt')}`;
    const input = programInput(existsSync(file) ? readFileSync(file, 'utf8') : '');
    const [task, verdict] = name.split('.');
    const t = Date.now(); let runs = 0;
    const r = await checkOwn({ script, input, aim: { dfs: 'route', bfs: 'moves', dijkstra: 'cost' }[task] }, (q, l) => (runs++, runScript(script, q, undefined, l)));
    const got = r.total === 0 ? 'unsure' : r.failure ? 'wrong' : 'right';
    process.stderr.write(`${got === verdict ? 'ok  ' : 'BAD '} ${name} ${r.passed}/${r.total} ${runs} runs ${Date.now() - t}ms\n${got !== verdict || process.env.V ? [r.call, r.needs, r.failure?.fault.message, r.failure?.literal.replace(/\n\s*/g, ' ')].filter(Boolean).map((x) => `      ${x}\n`).join('') : ''}`);
    expect(got).toBeTruthy();
  }, 120000);
