// What a script's text says of each function: its parameters, the outer variables that it may use, and its constants.
import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { findLiterals } from './literals';
import {
  isFunction,
  isShortCallback,
  nameOf,
  namesAssignedBy,
  namesIn,
  scopeOf,
  visibleNames,
} from './scopes';

type Constant = string | number;

/** The part that the worker is given. */
export interface FunctionOutline {
  name: string;
  parameters: string[];
  constants: Constant[];
}

export interface WatchedFunction extends FunctionOutline {
  /** Its place in the worker's list, where the script itself is first. */
  index: number;
  /** With `this`, for a method. */
  outerVariables: string[];
}

/** Names of variables, by the node that declares them. */
class Bindings extends Map<AnyNode, Set<string>> {
  add(scope: AnyNode, name: string): void {
    this.set(scope, (this.get(scope) ?? new Set<string>()).add(name));
  }

  includes(scope: AnyNode, name: string): boolean {
    return this.get(scope)?.has(name) ?? false;
  }
}

/** A named function or class, with all that is written inside it. */
interface Unit {
  name: string;
  path: AnyNode[];
  outer: Bindings;
  /** Outer variables and properties. Any of them may name a function that it calls. */
  mentions: Set<string>;
  constants: Set<Constant>;
}

function constantsIn(node: AnyNode, parent?: AnyNode): Constant[] {
  if (node.type === 'TemplateLiteral') return node.quasis.flatMap(({ value }) => value.cooked || []);
  if (node.type === 'Property' && !node.computed) return constantsIn(node.key);
  if (node.type !== 'Literal') return [];
  const isNegative = parent?.type === 'UnaryExpression' && parent.operator === '-';
  if (typeof node.value === 'number' && Number.isFinite(node.value))
    return [isNegative ? -node.value : node.value];
  return typeof node.value === 'string' ? [node.value] : [];
}

function isWatchable(node: FunctionNode, parent: AnyNode): boolean {
  const isAccessorOrConstructor = 'kind' in parent && /^(get|set|constructor)$/.test(parent.kind);
  return !node.async && !node.generator && !isAccessorOrConstructor && !isShortCallback(node, parent);
}

export class Outline {
  readonly functions = new Map<AnyNode, WatchedFunction>();
  /** The literals that a trial of the whole script can replace, with their variables' names. */
  readonly literals: Map<AnyNode, string>;
  private readonly units = new Map<AnyNode, Unit>();
  private readonly assigned = new Bindings();
  private readonly constants = new Set<Constant>();

  constructor(private readonly program: Program) {
    this.literals = findLiterals(program);
    fullAncestor(program, (node, _, path) => this.note(node, path));
    const byName = new Map<string, Unit[]>();
    for (const unit of this.units.values()) byName.set(unit.name, [...(byName.get(unit.name) ?? []), unit]);
    for (const [node, unit] of this.units) {
      if (!isFunction(node) || !isWatchable(node, unit.path[unit.path.length - 2])) continue;
      const reached = new Set([unit]);
      for (const { mentions } of reached)
        for (const name of mentions) byName.get(name)?.forEach((other) => reached.add(other));
      this.functions.set(node, {
        index: this.functions.size + 1,
        name: unit.name,
        parameters: node.params.flatMap(namesIn),
        constants: [...new Set([...reached].flatMap(({ constants }) => [...constants]))],
        outerVariables: this.outerVariables(node, unit.path, reached),
      });
    }
  }

  forWorker(): FunctionOutline[] {
    const script = { name: '', parameters: [], constants: [...this.constants] };
    return [script, ...this.functions.values()].map(({ name, parameters, constants }) => ({
      name,
      parameters,
      constants,
    }));
  }

  isAssigned(name: string, path: readonly AnyNode[]): boolean {
    return this.assigned.includes(scopeOf(name, path), name);
  }

  private unitAt(path: readonly AnyNode[], at: number): Unit | undefined {
    const node = path[at];
    const name =
      (isFunction(node) || /^Class(Declaration|Expression)$/.test(node.type)) && nameOf(node, path[at - 1]);
    if (name && !this.units.has(node))
      this.units.set(node, {
        name,
        path: path.slice(0, at + 1),
        outer: new Bindings(),
        mentions: new Set(),
        constants: new Set(),
      });
    return this.units.get(node);
  }

  private note(node: AnyNode, path: readonly AnyNode[]): void {
    for (const name of namesAssignedBy(node)) this.assigned.add(scopeOf(name, path), name);
    const constants = constantsIn(node, path.at(-2));
    if (!path.some((outer) => this.literals.has(outer)))
      for (const constant of constants) this.constants.add(constant);

    const scopeAt = node.type === 'Identifier' ? path.indexOf(scopeOf(node.name, path)) : -1;
    for (let at = 1; at < path.length; at++) {
      const unit = this.unitAt(path, at);
      if (!unit) continue;
      for (const constant of constants) unit.constants.add(constant);
      if (node.type === 'MemberExpression' && 'name' in node.property && !node.computed)
        unit.mentions.add(node.property.name);
      if (node.type === 'ThisExpression') unit.mentions.add('this');
      if (node.type === 'Identifier' && scopeAt < at) {
        unit.mentions.add(node.name);
        unit.outer.add(path[scopeAt], node.name);
      }
    }
  }

  /** Only those that can be seen from where the function begins. */
  private outerVariables(node: AnyNode, path: AnyNode[], reached: Set<Unit>): string[] {
    const globals = new Set(visibleNames([this.program], Infinity));
    const isMethod = /^(MethodDefinition|Property)/.test(path[path.length - 2].type);
    const names = new Set(isMethod || this.units.get(node)?.mentions.has('this') ? ['this'] : []);
    for (const [scope, declared] of [...reached].flatMap(({ outer }) => [...outer]))
      for (const name of declared) {
        const isBuiltIn =
          scope === this.program && !globals.has(name) && !this.assigned.includes(scope, name);
        if (!isBuiltIn && scope !== node && scopeOf(name, path) === scope) names.add(name);
      }
    return [...names];
  }
}
