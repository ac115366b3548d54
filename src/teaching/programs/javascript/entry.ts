// Whether a program has a task's function. It is read from the text, since the top level may fail before it gets there.
import type { AnyNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { isFunction, namesAssignedBy, namesIn } from './scopes';

const isNamed = (node: AnyNode | null | undefined, name: string): boolean =>
  node?.type === 'Identifier' ? node.name === name : node?.type === 'Literal' && node.value === name;

/** What a node exports as the whole module, if anything. */
function exportedBy(node: AnyNode): AnyNode | undefined {
  if (node.type === 'ExportDefaultDeclaration') return node.declaration as AnyNode;
  if (node.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return undefined;
  return isNamed(node.left.object, 'module') && isNamed(node.left.property, 'exports')
    ? node.right
    : undefined;
}

function givesName(node: AnyNode, path: readonly AnyNode[], entry: string): boolean {
  if (node.type === 'FunctionDeclaration' || node.type === 'VariableDeclarator')
    return namesIn(node.id).includes(entry) && !path.slice(0, -1).some(isFunction);
  if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') {
    const { object, property } = node.left;
    const isMethod = object.type === 'MemberExpression' && isNamed(object.property, 'prototype');
    if (isNamed(property, entry)) return !isMethod;
  }
  const exported = exportedBy(node);
  return exported?.type === 'ObjectExpression'
    ? exported.properties.some((part) => part.type === 'SpreadElement' || isNamed(part.key, entry))
    : namesAssignedBy(node).includes(entry);
}

export function definesEntry(program: Program, entry: string): boolean {
  let [hasName, hasDefault, hasImport] = [false, false, false];
  fullAncestor(program, (node, _, path) => {
    hasName ||= givesName(node, path, entry);
    hasDefault ||= !/^(Object|Class)/.test(exportedBy(node)?.type ?? 'Object');
    hasImport ||=
      node.type === 'ImportDeclaration' ||
      (node.type === 'CallExpression' && isNamed(node.callee, 'require'));
  });
  // A default export may have any name, but no task's program imports anything.
  return hasName || (hasDefault && !hasImport);
}
