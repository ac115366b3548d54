// Which variables a line of JavaScript can see.
import type { AnyNode, Function as FunctionNode, Pattern } from 'acorn';
import { full, recursive } from 'acorn-walk';

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node.type);
}

/** A short callback, as in `filter(cell => ...)`, is a part of its caller's line. */
export function isShortCallback(node: FunctionNode, parent: AnyNode): boolean {
  return node.body.type !== 'BlockStatement' && parent.type !== 'VariableDeclarator';
}

/** What a learner would call a function or a class: the variable or property that it is given to, or its own name. */
export function nameOf(node: AnyNode, parent: AnyNode): string | undefined {
  const target =
    parent.type === 'VariableDeclarator'
      ? parent.id
      : parent.type === 'AssignmentExpression'
        ? parent.left
        : undefined;
  const holder = target?.type === 'MemberExpression' && !target.computed ? target.property : target;
  const key = 'key' in parent && 'computed' in parent && !parent.computed ? parent.key : undefined;
  const own = 'id' in node ? node.id : undefined;
  // `module.exports = function bfs() {}` is bfs.
  const candidates = target?.type === 'MemberExpression' ? [own, holder] : [holder, key, own];
  return candidates.flatMap((each) => (each && 'name' in each ? each.name : []))[0];
}

export function namesIn(pattern?: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    default:
      return [];
  }
}

export function namesAssignedBy(node: AnyNode): string[] {
  if (node.type === 'UpdateExpression') return namesIn(node.argument as Pattern);
  return 'left' in node && /^(AssignmentExpression|ForOf|ForIn)/.test(node.type)
    ? namesIn(node.left as Pattern)
    : [];
}

/** To assign to a name that is declared nowhere makes a global variable. */
function undeclaredNames(program: AnyNode): string[] {
  const assigned: string[] = [];
  const declared = new Set<string>();
  full(program, (node) => {
    assigned.push(...namesAssignedBy(node));
    const patterns = isFunction(node) ? node.params : node.type === 'VariableDeclarator' ? [node.id] : [];
    for (const name of patterns.flatMap(namesIn)) declared.add(name);
  });
  return assigned.filter((name) => !declared.has(name));
}

const hoisted = new WeakMap<AnyNode, string[]>();

/** A function's or a program's parameters and `var`s, and `this` if it is used. */
function hoistedNames(owner: AnyNode): string[] {
  let names = hoisted.get(owner);
  if (names) return names;
  names = isFunction(owner) ? owner.params.flatMap(namesIn) : undeclaredNames(owner);
  recursive(isFunction(owner) ? owner.body : owner, names, {
    Function() {},
    ThisExpression: (_, found) => void found.unshift('this'),
    VariableDeclaration({ kind, declarations }, found, visit) {
      if (kind === 'var') found.push(...declarations.flatMap(({ id }) => namesIn(id)));
      for (const { init } of declarations) if (init) visit(init, found);
    },
  });
  hoisted.set(owner, names);
  return names;
}

/** The statements whose `let` and `const` belong to a node. */
function statementsOf(node: AnyNode): (AnyNode | null | undefined)[] {
  if (node.type === 'BlockStatement') return node.body;
  if (node.type === 'Program')
    return node.body.map((part) => (part.type === 'ExportNamedDeclaration' ? part.declaration : part));
  if (node.type === 'SwitchStatement') return node.cases.flatMap(({ consequent }) => consequent);
  if (node.type === 'ForStatement') return [node.init];
  return node.type === 'ForOfStatement' || node.type === 'ForInStatement' ? [node.left] : [];
}

function lexicalNames(node: AnyNode, until: number): string[] {
  if (node.type === 'CatchClause') return namesIn(node.param);
  return statementsOf(node).flatMap((statement) =>
    statement?.type === 'VariableDeclaration' && statement.start <= until
      ? statement.declarations.flatMap(({ id }) => namesIn(id))
      : [],
  );
}

/** The innermost function's variables that are declared by the offset `until`. `path` leads from the program inwards. */
export function visibleNames(path: readonly AnyNode[], until: number): string[] {
  const within = path.slice(Math.max(0, path.findLastIndex(isFunction)));
  return [...new Set([...hoistedNames(within[0]), ...within.flatMap((node) => lexicalNames(node, until))])];
}

const declared = new WeakMap<AnyNode, Set<string>>();

function namesDeclaredBy(node: AnyNode): Set<string> {
  let names = declared.get(node);
  if (names) return names;
  const functions = statementsOf(node).flatMap((part) =>
    part?.type === 'FunctionDeclaration' || part?.type === 'ClassDeclaration' ? namesIn(part.id) : [],
  );
  names = new Set(isFunction(node) ? hoistedNames(node) : [...lexicalNames(node, Infinity), ...functions]);
  declared.set(node, names);
  return names;
}

/** The node that declares a name, as seen from the end of `path`. It is the program if no other does. */
export function scopeOf(name: string, path: readonly AnyNode[]): AnyNode {
  return path.findLast((node) => namesDeclaredBy(node).has(name)) ?? path[0];
}

/** The names that functions inside this one assign to. Its own variables may then change during their calls. */
export function assignedWithin(owner: FunctionNode): Set<string> {
  const names = new Set<string>();
  const note = (node: AnyNode): void => namesAssignedBy(node).forEach((name) => names.add(name));
  recursive(owner.body, undefined, { Function: ({ body }) => full(body, note) });
  return names;
}
