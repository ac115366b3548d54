// Rewrites a program to report each line, call and store to the tracer, `__mw`. Its line numbers do not change.
import type { AnyNode, Function as FunctionNode, MemberExpression } from 'acorn';
import MagicString from 'magic-string';
import { rewriteModuleSyntax } from './module-syntax';
import type { Outline } from './outline';
import { assignedWithin, isFunction, isShortCallback, nameOf, visibleNames } from './scopes';
import { callHooks, makePatchable } from './watch-points';

/** These statements do nothing by themselves, or are reported in another way. */
const UNMARKED = /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class)Declaration$/;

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

export class Rewriter {
  readonly text: MagicString;
  private readonly isScript: boolean;

  constructor(
    private readonly source: string,
    /** Only a script has one. */
    private readonly outline?: Outline,
  ) {
    this.isScript = !!outline;
    this.text = new MagicString(source);
  }

  /** Inner nodes come first, so an outer one's text goes round theirs. `path` ends with the node. */
  visit(node: AnyNode, path: readonly AnyNode[]): void {
    const parent = path[path.length - 2];
    if (!parent) return;
    if (node.type === 'MemberExpression' && isStoredTo(node, parent, path.at(-3))) this.store(node);
    if (this.outline) makePatchable(this.outline, this.text, node, path);
    this.exposePrivate(node);
    this.suspension(node, path);
    if (this.isScript && node.type === 'ReturnStatement' && node.argument && path.some(isFunction))
      this.wrap(node.argument, ' __mw.returning(__call,(', '))');
    if (isFunction(node)) this.call(node, path);
    this.loop(node, path);
    rewriteModuleSyntax(this.text, node, this.isScript);
    if (/(Statement|Declaration)$/.test(node.type)) this.statement(node, path);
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

  private quote({ start, end }: AnyNode): string {
    return JSON.stringify(this.source.slice(start, end));
  }

  private mark(node: AnyNode, path: readonly AnyNode[]): string {
    return `__mw.line(__call,${node.loc?.start.line},${this.readers(path, node.start)})`;
  }

  private statement(node: AnyNode, path: readonly AnyNode[]): void {
    const parent = path[path.length - 2];
    const isBody = /^(If|For|ForIn|ForOf|While|DoWhile|With)Statement$/.test(parent.type);
    const isHead = isBody && node.type === 'VariableDeclaration' && 'body' in parent && parent.body !== node;
    const declared = ('declaration' in node && node.declaration) || node;
    if (
      isHead ||
      UNMARKED.test(declared.type) ||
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
      else if (!node.test) this.wrap(node.body, '{__mw.tick();', '}');
    } else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      const again = `()=>${this.mark(node, path.slice(0, -1))}`;
      if (node.type === 'ForOfStatement') {
        const each = node.await ? 'eachAwaited(__call' : `each(${this.quote(node.right)}`;
        this.wrap(node.right, ` __mw.iteration.${each},${again},(`, '))');
      } else {
        const word = node.left.end + this.source.slice(node.left.end).search(/\bin\b/);
        this.text.update(word, word + 2, 'of');
        this.wrap(node.right, ` __mw.iteration.eachKey(${again},(`, '))');
      }
      this.wrap(node.body, `{${setScope()};`, '}');
    }
  }

  private call(node: AnyNode & FunctionNode, path: readonly AnyNode[]): void {
    const { body } = node;
    const parent = path[path.length - 2];
    if (isShortCallback(node, parent)) {
      if (this.isScript) this.wrap(body, `(__mw.callback(${body.loc?.start.line}),`, ')');
      return;
    }
    const inner = assignedWithin(node);
    const name = JSON.stringify(nameOf(node, parent) ?? 'callback');
    const [watch, unwatch] = this.outline ? callHooks(this.outline, node, parent) : ['', ''];
    const enter = `const __call=__mw.enter(${name},${inner.size > 0});${watch}try`;
    const leave = `catch(__error){__mw.raised(__error,__call);throw __error}finally{__mw.leave(__call);${unwatch}}`;
    if (body.type === 'BlockStatement') return this.wrap(body, `{${enter}`, `${leave}}`);
    // Its body may stand in brackets, which are no part of the body's node.
    const arrow = this.source.lastIndexOf('=>', body.start) + 2;
    const [before, after] = this.isScript ? [' __mw.returning(__call,(', '))'] : ['(', ')'];
    this.text
      .appendLeft(arrow, `{${enter}{${this.mark(body, path)};return${before}`)
      .appendLeft(node.end, `${after}}${leave}}`);
  }

  /** A private member becomes an ordinary one called "#name", which the tracer can read. */
  private exposePrivate(node: AnyNode): void {
    const name = 'property' in node ? node.property : 'key' in node ? node.key : 'left' in node && node.left;
    if (!name || name.type !== 'PrivateIdentifier') return;
    const key = `"#${name.name}"`;
    if (this.isScript && node.type === 'PropertyDefinition' && !node.static)
      this.text.appendLeft(node.end, `;#${name.name}=__mw.conceal(this,${key});`);
    if (node.type !== 'MemberExpression') this.text.update(name.start, name.end, key);
    else
      this.text.update(
        this.source.lastIndexOf('.', name.start),
        name.end,
        `${node.optional ? '.' : ''}[${key}]`,
      );
  }

  /** A call leaves the stack while it waits at a `yield` or an `await`. */
  private suspension(node: AnyNode, path: readonly AnyNode[]): void {
    if ((node.type !== 'YieldExpression' && node.type !== 'AwaitExpression') || !node.argument) return;
    const at = path.findLastIndex(isFunction);
    const owner = path[at] as FunctionNode | undefined;
    if (owner && isShortCallback(owner, path[at - 1])) return;
    if (node.type === 'YieldExpression' && node.delegate && !owner?.async)
      this.wrap(node.argument, `__mw.iteration.delegate(__call,${this.quote(node.argument)},(`, '))');
    else this.wrap(node.argument, ' __mw.leave(__call,(', '))');
    if (node.type === 'AwaitExpression') this.wrap(node, ' __mw.resume(__call,', ')');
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
}
