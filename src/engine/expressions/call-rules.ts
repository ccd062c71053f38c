// What is known of a call before it is made.
import type {Catalog} from '../../catalog/catalog.js';
import {type Manner, mannerOf} from '../../catalog/functions.js';
import type {Path} from '../../util/pointer.js';
import {bindingOf, type Call, type Expression} from './expression.js';

/** The argument that a function with expressions on each item goes through. */
export const LIST = 'list';

/** `outer` is the catalog of the call around it, which one inside a template uses. */
export function mannerOfCall(call: Call, outer?: Catalog): Manner {
  return mannerOf((call.catalog ?? outer)?.functions.get(call.name)?.implementation);
}

export function argumentOf(call: Call, name: string | undefined): Expression | undefined {
  return call.args.find(([key]) => key === name)?.[1];
}

/** The path of the list whose own items an expression gives, as it is or filtered and sorted. */
export function listPathOf(expression: Expression): Path | undefined {
  if (expression.kind !== 'call') return bindingOf(expression);
  const list = mannerOfCall(expression).picksItems && argumentOf(expression, LIST);
  return list ? listPathOf(list) : undefined;
}

/** The path that a call writes to, if it says so beforehand. */
export function targetOf(call: Call): Path | undefined {
  const target = argumentOf(call, mannerOfCall(call).target);
  return target && bindingOf(target);
}
