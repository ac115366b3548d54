// Finds the data that is written into a script, such as its example maze.
import type { AnyNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { isFunction, nameOf, namesIn } from './scopes';

type Assignment = [name: string, value?: AnyNode];

function isLiteral(node: AnyNode | null, isInner = false): boolean {
  switch (node?.type) {
    case 'Literal':
      return /^(number|string)$/.test(typeof node.value) || (isInner && !node.regex);
    case 'TemplateLiteral':
      return node.expressions.length === 0;
    case 'Identifier':
      return isInner && /^(Infinity|undefined)$/.test(node.name);
    case 'UnaryExpression':
      return node.operator === '-' && isLiteral(node.argument, isInner);
    case 'ArrayExpression':
      return node.elements.every((item) => isLiteral(item, true));
    case 'ObjectExpression':
      return node.properties.every(
        (part) => part.type === 'Property' && !part.computed && isLiteral(part.value, true),
      );
    default:
      return false;
  }
}

/** `[rows, cols] = [3, 4]` is two assignments. */
function pair(target: AnyNode | null, value?: AnyNode | null): Assignment[] {
  if (target?.type === 'Identifier') return [[target.name, value ?? undefined]];
  const isPlainList =
    value?.type === 'ArrayExpression' && value.elements.every((item) => item?.type !== 'SpreadElement');
  if (target?.type === 'ArrayPattern' && isPlainList)
    return target.elements.flatMap((part, index) => pair(part, value.elements[index]));
  return namesIn(target as Parameters<typeof namesIn>[0]).map((name) => [name]);
}

function assignmentsIn(node: AnyNode): Assignment[] {
  if (node.type === 'VariableDeclarator' && node.init) return pair(node.id, node.init);
  return node.type === 'AssignmentExpression' && node.operator === '=' ? pair(node.left, node.right) : [];
}

/** Each literal that is a variable's first value, at the top level or in `main`, with the variable's name. */
export function findLiterals(program: Program): Map<AnyNode, string> {
  const [atTop, inMain]: Assignment[][] = [[], []];
  fullAncestor(program, (node, _, path) => {
    const assignments = assignmentsIn(node);
    // A loop's counters are no part of the example.
    if (assignments.length === 0 || path.some(({ type }) => /^(For|While|DoWhile)/.test(type))) return;
    const at = path.findLastIndex(isFunction);
    if (at < 0) atTop.push(...assignments);
    else if (nameOf(path[at], path[at - 1]) === 'main') inMain.push(...assignments);
  });
  const met = new Set<string>();
  const literals = new Map<AnyNode, string>();
  for (const [name, value] of [...atTop, ...inMain]) {
    if (!met.has(name) && value && isLiteral(value)) literals.set(value, name);
    met.add(name);
  }
  return literals;
}
