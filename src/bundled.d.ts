/** A module and all that it imports, as the text of one classic script. See scripts/build/scripts.ts. */
declare module '*?script' {
  const script: string;
  export default script;
}

/** Those of the built-in lessons, in order. See scripts/build/lesson-previews.ts. */
declare module 'virtual:lesson-previews' {
  const previews: import('./teaching/lessons/preview').Preview[];
  export default previews;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const create: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
  export default create;
}

/** Pyodide's list of packages, with none in it. */
declare const PYODIDE_LOCK: string;
