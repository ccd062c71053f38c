// Which statements of a surface are its names, and which of them is its root.
import {quote} from '../../protocol/errors.js';
import {simplify} from '../../protocol/suggest.js';
import {innerNodes, type Node, type Statement} from '../syntax/nodes.js';
import {isCallOf, isComponent} from './callee.js';
import type {Compilation} from './compilation.js';
import {ROOT} from './components.js';

/** The last statement for a name counts. */
export function definitionsIn(statements: readonly Statement[]): Map<string, Node> {
  const definitions = new Map<string, Node>();
  for (const {target, value} of statements) {
    if (target?.kind === 'name') definitions.set(target.name, value);
  }
  return definitions;
}

function namesUsedIn(statements: readonly Statement[]): Set<string> {
  const names = new Set<string>();
  const nodes = statements.map(({value}) => value);
  for (const node of nodes) {
    if (node.kind === 'name') names.add(simplify(node.name));
    for (const inner of innerNodes(node)) nodes.push(inner);
  }
  return names;
}

export function nameOf({target}: Statement): string | undefined {
  return target?.kind === 'name' ? target.name : undefined;
}

/** A call that the catalog lacks is most likely a misspelled component. */
function mayBeComponent(node: Node, compilation: Compilation): boolean {
  return isComponent(node, compilation) || isCallOf('unknown', node, compilation);
}

/** The statements that hold a component which no other statement uses. */
export function looseComponents(
  statements: readonly Statement[],
  compilation: Compilation,
): Statement[] {
  const used = namesUsedIn(statements);
  return statements.filter((statement) => {
    const name = nameOf(statement);
    const isLoose = name === undefined ? !statement.target : !used.has(simplify(name));
    const counts = name === undefined || compilation.definitions.get(name) === statement.value;
    return (
      isLoose &&
      counts &&
      name !== ROOT &&
      compilation.attempt(() => mayBeComponent(statement.value, compilation))
    );
  });
}

export function describeLoose(statement: Statement): string {
  const name = nameOf(statement);
  return name === undefined
    ? 'This component is inside no other, so it never shows; write root again, with it inside.'
    : `Nothing uses ${quote(name)}, so it never shows; write its parent again, with it inside.`;
}
