// The text that lets the watcher, `__watch`, read and change a script's variables.
import type { AnyNode } from 'acorn';
import type MagicString from 'magic-string';
import type { Outline } from './outline';
import { nameOf, namesIn } from './scopes';

const accessorOf = (name: string): string =>
  name === 'this' ? 'this:{get:()=>this}' : `${name}:{get:()=>${name},set:__value=>${name}=__value}`;

/** The statements that begin and end a function. */
export function callHooks(outline: Outline, node: AnyNode, parent: AnyNode): [enter: string, leave: string] {
  const main = nameOf(node, parent) === 'main' ? '__watch.main=__call;' : '';
  const watched = outline.functions.get(node);
  if (!watched) return [main, ''];
  const { index, parameters, outerVariables } = watched;
  const accessors = [...parameters, ...outerVariables].map(accessorOf).join();
  const isConstructing = node.type === 'ArrowFunctionExpression' ? 'false' : '!!new.target';
  return [
    `${main}__watch.enter(__call,${index},${isConstructing},()=>({${accessors}}));`,
    `__watch.leave(__call,${index})`,
  ];
}

export function makePatchable(
  outline: Outline,
  text: MagicString,
  node: AnyNode,
  path: readonly AnyNode[],
): void {
  const name = outline.literals.get(node);
  if (name) text.prependRight(node.start, `__watch.literal("${name}",`).appendLeft(node.end, ')');
  if (node.type !== 'VariableDeclaration' || node.kind !== 'const') return;
  // A program that assigns to a constant must still be told so.
  const names = node.declarations.flatMap(({ id }) => namesIn(id));
  if (!names.some((each) => outline.isAssigned(each, path)))
    text.update(node.start, node.start + 'const'.length, 'let');
}
