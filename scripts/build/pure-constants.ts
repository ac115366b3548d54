import type { Plugin } from 'vite';

const COMPUTED = /^((Array|Call|New|Object)Expression|TemplateLiteral)$/;

/**
 * Lets the bundler drop the unused constants of the files that `id` matches. It keeps any that a call makes,
 * in case the call has an effect, so name only files whose constants are just tables and functions.
 */
export function pureConstants(id: RegExp): Plugin {
  return {
    name: 'mazewalk:pure-constants',
    apply: 'build',
    transform: {
      filter: { id },
      handler(code) {
        const values = this.parse(code)
          .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
          .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
          .flatMap(({ init }) => (init && COMPUTED.test(init.type) ? [init] : []));
        // From the last to the first, so that the offsets stay true.
        return values.reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
          code,
        );
      },
    },
  };
}
