import type {ComponentEntry, FunctionEntry} from '../../catalog/entries.js';
import {hintForName} from '../../catalog/unknown-name.js';
import {quote} from '../../protocol/errors.js';
import {type CallNode, innerNodes, type Node} from '../syntax/nodes.js';
import type {Compilation} from './compilation.js';

export const EVENT = 'Event';
export const TEMPLATE = '_template';

/** What a call calls. */
export type Callee =
  | {readonly kind: 'component'; readonly entry: ComponentEntry}
  | {readonly kind: 'function'; readonly entry: FunctionEntry}
  | {readonly kind: 'event' | 'template' | 'builtIn' | 'unknown'};

function namesIn({target: {catalog}}: Compilation): string[] {
  return [EVENT, TEMPLATE, ...catalog.components.keys(), ...catalog.functions.keys()];
}

function calleeNamed(name: string, {target}: Compilation): Callee | undefined {
  if (name === EVENT) return {kind: 'event'};
  if (name === TEMPLATE) return {kind: 'template'};
  if (target.syntax.builtIns.has(name)) return {kind: 'builtIn'};
  const component = target.catalog.components.get(name);
  if (component) return {kind: 'component', entry: component};
  const entry = target.catalog.functions.get(name);
  return entry && {kind: 'function', entry};
}

export function calleeOf({name, at}: CallNode, compilation: Compilation): Callee {
  const exact = calleeNamed(name, compilation);
  if (exact) return exact;
  const meant = compilation.spelling(name, namesIn(compilation), at) ?? name;
  return calleeNamed(meant, compilation) ?? {kind: 'unknown'};
}

export function isCallOf(kind: Callee['kind'], node: Node, compilation: Compilation): boolean {
  return node.kind === 'call' && calleeOf(node, compilation).kind === kind;
}

export function failAsUnknown({name, at}: CallNode, compilation: Compilation): never {
  const {catalog, catalogs} = compilation.target;
  const hint = hintForName(name, ['components', 'functions'], catalog, catalogs, [EVENT, TEMPLATE]);
  // The model has the catalog in its prompt, and cannot choose another.
  const own = hint.startsWith('; use ') ? '.' : hint;
  const fix = own.endsWith('?') ? own : `${own} Use one that this catalog has.`;
  compilation.fail(at, `${quote(name)} is no component or function of this catalog${fix}`);
}

/** The parts of a node that may be what it shows. */
function outcomesOf(node: Node): readonly Node[] {
  if (node.kind === 'conditional') return [node.then, node.otherwise];
  if (node.kind === 'binary') return node.operator === '&&' ? [node.right] : [];
  return node.kind === 'list' ? innerNodes(node) : [];
}

function mayTurnOut(start: Node, compilation: Compilation, test: (node: Node) => boolean): boolean {
  // A Set also yields what is added to it on the way.
  const nodes = new Set([start]);
  for (const each of nodes) {
    compilation.spend(start.at);
    const {node} = compilation.resolve(each);
    if (test(node)) return true;
    for (const outcome of outcomesOf(node)) nodes.add(outcome);
  }
  return false;
}

function makesComponent(node: Node, compilation: Compilation): boolean {
  const kind = node.kind === 'call' && calleeOf(node, compilation).kind;
  return kind === 'component' || kind === 'template';
}

/** Whether it can only be a component. A string or a list of strings could also be a value. */
export function isComponent(start: Node, compilation: Compilation): boolean {
  return mayTurnOut(start, compilation, (node) => makesComponent(node, compilation));
}

/** Whether, in the place of a component, it is more than one text. */
export function needsColumn(start: Node, compilation: Compilation): boolean {
  const test = (node: Node): boolean => node.kind === 'list' || makesComponent(node, compilation);
  return mayTurnOut(start, compilation, test);
}
