// The editor and the parsers are a third of the page. They are kept as text, so that the browser need not read them
// before a lesson can open.
import { runScript } from '../../platform/run-script';
import type { CodeTools } from './bundle';
import script from './bundle.ts?script';

let loading: Promise<CodeTools> | undefined;

export function codeTools(): Promise<CodeTools> {
  loading ??= runScript<CodeTools>(
    URL.createObjectURL(new Blob([script], { type: 'text/javascript' })),
    'mazewalkCodeTools',
  ).then((tools) => tools ?? Promise.reject(new Error('This page may not start its code editor.')));
  return loading;
}
