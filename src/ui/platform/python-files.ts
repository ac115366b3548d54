import { InputError } from '../../formats/input-error';
import type { PythonFiles } from '../../teaching/programs/protocol';

/** Of the element in which a downloaded copy may hold Python. */
export const PYTHON_ID = 'python';

const MISSING =
  'Python is not here. It comes in a file called python.js, which must stand beside this page, and be fetched once. ' +
  'Or use the download that has Python inside. JavaScript works without it.';

let files: PythonFiles | undefined;

/** By a script element, since a page on a disk can fetch nothing. */
function loadSibling(): Promise<PythonFiles> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), {
      src: `python.js?v=${import.meta.env.PYODIDE_VERSION}`,
    });
    script.onload = script.onerror = () => {
      script.remove();
      const { mazewalkPython } = window as { mazewalkPython?: PythonFiles };
      if (mazewalkPython) resolve(mazewalkPython);
      else reject(new InputError(MISSING));
    };
    document.head.append(script);
  });
}

/** It throws an InputError where they cannot be had. */
export async function pythonFiles(): Promise<PythonFiles> {
  const inside = document.querySelector(`script#${PYTHON_ID}`)?.textContent;
  return (files ??= inside ? (JSON.parse(inside) as PythonFiles) : await loadSibling());
}
