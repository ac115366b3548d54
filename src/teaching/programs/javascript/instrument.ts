// Rewrites a program to report each line, call and store to the tracer, `__mw`. Its line numbers do not change.
import {
  parse,
  type AnyNode,
  type Function as FunctionNode,
  type MemberExpression,
  type Options,
  type Program,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { InputError } from '../../../formats/input-error';
import type { RunFailure } from '../protocol';
import { assignedWithin, isFunction, visibleNames } from './scopes';

const OPTIONS: Options = { ecmaVersion: 2022, locations: true, allowAwaitOutsideFunction: false };
/** These statements do nothing by themselves, or are reported in another way. */
const UNMARKED = /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class)Declaration$/;

function parseProgram(source: string): Program {
  try {
    return parse(source, {
      ...OPTIONS,
      sourceType: /^\s*(export|import)\b/m.test(source) ? 'module' : 'script',
    });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new InputError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/** Whether it can be evaluated twice with no side effect. */
function isPure(node: AnyNode): boolean {
  return node.type === 'MemberExpression'
    ? !node.computed && isPure(node.object)
    : /^(Identifier|Literal|ThisExpression)$/.test(node.type);
}

function isStoredTo(node: AnyNode, parent: AnyNode, grandparent?: AnyNode): boolean {
  if ('left' in parent && /^(Assignment|ForOf|ForIn)/.test(parent.type)) return parent.left === node;
  if (parent.type === 'UnaryExpression') return parent.operator === 'delete';
  if (parent.type === 'Property') return parent.value === node && grandparent?.type === 'ObjectPattern';
  return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
}

function nameOfFunction(node: FunctionNode, parent: AnyNode): string {
  const name = node.id ?? ('key' in parent ? parent.key : 'id' in parent ? parent.id : undefined);
  return name && 'name' in name ? name.name : 'callback';
}

class Rewriter {
  readonly text: MagicString;

  constructor(private readonly source: string) {
    this.text = new MagicString(source);
  }

  /** Inner nodes come first, so an outer one's text goes round theirs. `path` ends with the node. */
  visit(node: AnyNode, path: readonly AnyNode[]): void {
    const parent = path[path.length - 2];
    if (!parent) return;
    if (node.type === 'MemberExpression' && isStoredTo(node, parent, path.at(-3))) this.store(node);
    this.exposePrivate(node);
    if (node.type === 'YieldExpression') this.yieldExpression(node);
    if (isFunction(node)) this.call(node, path);
    this.loop(node, path);
    if (/^(Import|Export)\w*Declaration$/.test(node.type)) this.removeExport(node);
    else if (/(Statement|Declaration)$/.test(node.type)) this.statement(node, path);
  }

  /** An object of functions that read the variables, since some may not be readable yet. */
  readers(path: readonly AnyNode[], until: number): string {
    return `{${visibleNames(path, until)
      .map((name) => `${name}:()=>${name}`)
      .join()}}`;
  }

  private wrap({ start, end }: AnyNode, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  private mark(node: AnyNode, path: readonly AnyNode[]): string {
    return `__mw.line(__call,${node.loc?.start.line},${this.readers(path, node.start)})`;
  }

  private statement(node: AnyNode, path: readonly AnyNode[]): void {
    const parent = path[path.length - 2];
    const isBody = /^(If|For|ForIn|ForOf|While|DoWhile|With)Statement$/.test(parent.type);
    const isHead = isBody && node.type === 'VariableDeclaration' && 'body' in parent && parent.body !== node;
    if (
      isHead ||
      UNMARKED.test(node.type) ||
      /^(Labeled|Export)/.test(parent.type) ||
      ('directive' in node && node.directive)
    )
      return;
    this.wrap(node, `${isBody ? '{' : ''}${this.mark(node, path.slice(0, -1))};`, isBody ? '}' : '');
  }

  private loop(node: AnyNode, path: readonly AnyNode[]): void {
    const setScope = (): string => `__mw.setScope(__call,${this.readers(path, node.end)})`;
    if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement') {
      this.wrap(node.test, `(${this.mark(node.test, path)},`, ')');
    } else if (node.type === 'ForStatement') {
      if (node.test) this.wrap(node.test, `(${node.update ? setScope() : this.mark(node.test, path)},`, ')');
      if (node.update) this.wrap(node.update, `(${this.mark(node.update, path)},`, ')');
    } else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      const again = `()=>${this.mark(node, path.slice(0, -1))}`;
      if (node.type === 'ForOfStatement') {
        this.wrap(
          node.right,
          `__mw.each(${JSON.stringify(this.source.slice(node.right.start, node.right.end))},${again},(`,
          '))',
        );
      } else {
        const word = node.left.end + this.source.slice(node.left.end).search(/\bin\b/);
        this.text.update(word, word + 2, 'of');
        this.wrap(node.right, `__mw.eachKey(${again},(`, '))');
      }
      this.wrap(node.body, `{${setScope()};`, '}');
    }
  }

  private call(node: AnyNode & FunctionNode, path: readonly AnyNode[]): void {
    const { body } = node;
    const parent = path[path.length - 2];
    // A short callback, as in `filter(cell => ...)`, is a part of its caller's line.
    if (body.type !== 'BlockStatement' && parent.type !== 'VariableDeclarator') return;
    const inner = assignedWithin(node);
    const enter = `const __call=__mw.enter(${JSON.stringify(nameOfFunction(node, parent))},${inner.size > 0});try`;
    const leave = 'catch(__error){__mw.raised(__error);throw __error}finally{__mw.leave(__call)}';
    if (body.type === 'BlockStatement') return this.wrap(body, `{${enter}`, `${leave}}`);
    // Its body may stand in brackets, which are no part of the body's node.
    const arrow = this.source.lastIndexOf('=>', body.start) + 2;
    this.text
      .appendLeft(arrow, `{${enter}{${this.mark(body, path)};return(`)
      .appendLeft(node.end, `)}${leave}}`);
  }

  /** A private member becomes an ordinary one called "#name", which the tracer can read. */
  private exposePrivate(node: AnyNode): void {
    const name = 'property' in node ? node.property : 'key' in node ? node.key : 'left' in node && node.left;
    if (!name || name.type !== 'PrivateIdentifier') return;
    const key = `"#${name.name}"`;
    if (node.type !== 'MemberExpression') this.text.update(name.start, name.end, key);
    else
      this.text.update(
        this.source.lastIndexOf('.', name.start),
        name.end,
        `${node.optional ? '.' : ''}[${key}]`,
      );
  }

  private yieldExpression(node: AnyNode & { argument?: AnyNode | null }): void {
    if (node.argument) this.wrap(node.argument, '__mw.leave(__call,(', '))');
  }

  private store({ object, property, computed }: MemberExpression): void {
    if (object.type === 'Super') return;
    const text = this.source.slice(property.start, property.end);
    const key = !computed
      ? `,${JSON.stringify(text)}`
      : isPure(property) && !/[\n#]/.test(text)
        ? `,${text}`
        : '';
    this.wrap(object, '__mw.touch((', `)${key})`);
  }

  private removeExport(node: AnyNode): void {
    if ('source' in node && node.source)
      throw new InputError('A program here is one file, and can import nothing.', node.loc?.start.line);
    const declaration = 'declaration' in node ? node.declaration : undefined;
    const isNamed =
      node.type === 'ExportNamedDeclaration' || (declaration && 'id' in declaration && declaration.id);
    if (!declaration) this.text.remove(node.start, node.end);
    else this.text.update(node.start, declaration.start, isNamed ? '' : 'module.exports=');
  }
}

function rewrite(original: string, entry: string): string {
  const source = original.replace(/^#!/, '//');
  const program = parseProgram(source);
  const rewriter = new Rewriter(source);
  fullAncestor(program, (node, _, path) => rewriter.visit(node, path));
  const found = `typeof ${entry}=="function"?${entry}:module.exports?.${entry}??module.exports`;
  const body = `${rewriter.text}\n;__mw.setScope(__call,${rewriter.readers([program], Infinity)});return ${found}`;
  return `self.mazewalkProgram=(__mw,__call,console,module,exports,require)=>(function(){${body}})();`;
}

/** A script that sets `mazewalkProgram`, or why the program cannot be read. */
export function instrument(source: string, entry = 'main'): string | RunFailure {
  try {
    return rewrite(source, entry);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: 'error', message: error.reason, line: error.line ?? null };
  }
}
