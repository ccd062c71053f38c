// The short ways to write a list of objects, such as options, columns and tabs.
import {describeFitting, type OptionKeys, sourcesOfOption} from '../../engine/repair/options.js';
import type {Parameter} from '../signature.js';
import {type Entry, isLeftOut, isOpen, type MapNode, type Node} from '../syntax/nodes.js';
import {isComponent} from './callee.js';
import type {Compilation} from './compilation.js';

/** One object of the list, as the arguments that fill its props. */
export interface ListedObject {
  readonly args: readonly {name?: string; value: Node}[];
  readonly node: Node;
}

const isStructure = ({shape: {type}}: Parameter): boolean => type === 'child' || type === 'action';

const asArguments = ({entries}: MapNode): ListedObject['args'] =>
  entries.map(({key, value}) => ({name: key, value}));

/** A scalar fills all that is required, so an option's string is its value and its label. */
function fromItem(item: Node, props: readonly Parameter[], compilation: Compilation): ListedObject {
  const {node} = compilation.resolve(item);
  if (node.kind === 'map') return {args: asArguments(node), node};
  if (node.kind === 'list') return {args: node.items.map((value) => ({value})), node};
  const filled = props.filter((prop, index) => !index || (prop.isRequired && !isStructure(prop)));
  return {args: filled.map(({name}) => ({name, value: item})), node};
}

function fromEntry(
  {key, value}: Entry,
  [first, ...others]: readonly Parameter[],
  compilation: Compilation,
): ListedObject {
  const {node} = compilation.resolve(value);
  const keyArgument = {
    name: first.name,
    value: {kind: 'string', value: key, at: value.at} as const,
  };
  if (node.kind === 'map') return {args: [keyArgument, ...asArguments(node)], node};
  const child = others.find(({shape}) => shape.type === 'child');
  const prop = child && isComponent(node, compilation) ? child : others[0];
  return {args: [keyArgument, {name: prop?.name, value}], node};
}

/** `{key: "total", format: "currency"}` is one object, and no map of two. */
function isOneObject({entries}: MapNode, props: readonly Parameter[]): boolean {
  const isProp = ({key, isQuoted}: Entry): boolean =>
    !isQuoted && props.some(({name}) => name === key);
  return entries[0]?.key === props[0].name && entries.every(isProp);
}

/** Undefined if the node is none of the ways, as a binding is not. */
export function listedObjects(
  node: Node,
  props: readonly Parameter[],
  compilation: Compilation,
): ListedObject[] | undefined {
  if (node.kind === 'list') return node.items.map((item) => fromItem(item, props, compilation));
  if (node.kind === 'map' && !isOneObject(node, props)) {
    return node.entries.map((entry) => fromEntry(entry, props, compilation));
  }
  const isOne = node.kind === 'map' || (node.kind === 'string' && !node.value.includes('${'));
  return isOne && !isOpen(node) ? [fromItem(node, props, compilation)] : undefined;
}

/** An option whose parts have other names, such as `{id, name}`, under those of its catalog. */
export function asOption(
  object: ListedObject,
  keys: OptionKeys,
  compilation: Compilation,
): ListedObject {
  const {node} = object;
  const args = object.args.filter(({value}) => !isLeftOut(value));
  const names = args.flatMap(({name}) => name ?? []);
  const from = names.length === args.length && !isOpen(node) && sourcesOfOption(names, keys);
  if (!from || (from.value === keys.value && from.label === keys.label)) return object;
  compilation.mend(node.at, describeFitting(keys));
  const renamed = args.flatMap(({name, value}) => {
    const parts = (['value', 'label'] as const).filter((part) => from[part] === name);
    return parts.length ? parts.map((part) => ({name: keys[part], value})) : {name, value};
  });
  return {args: renamed, node};
}
