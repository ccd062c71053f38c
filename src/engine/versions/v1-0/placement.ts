import type {Facts} from '../../../catalog/definition.js';
import {Fault, quote} from '../../../protocol/errors.js';
import type {Tolerate} from '../../../protocol/fields.js';
import {getOwn, type Json} from '../../../util/json.js';
import type {Plan} from '../../records/plan.js';
import type {Surface} from '../../surface.js';

/** The implicit parent of the root. */
const SURFACE = 'Surface';

/** Most catalogs restrict nothing, and their surfaces are never searched. */
const restricted = new WeakSet<Surface>();

function rulesOf(plan: Plan | undefined): Pick<Facts, 'allowedParents' | 'allowedChildren'> {
  return plan?.entry?.definition() ?? {};
}

const list = (names: string[]): string => names.map(quote).join(', ') || 'nothing';

function findFault(parent: Plan | undefined, child: Plan, path: string): Fault | undefined {
  const parentType = parent?.type ?? SURFACE;
  const named = (): string => `${child.type} ${quote(child.id)}`;
  const {allowedParents} = rulesOf(child);
  if (allowedParents && !allowedParents.includes(parentType)) {
    const message = `${named()} cannot be in ${parentType}, only in ${list(allowedParents)}.`;
    return new Fault('UNALLOWED_PARENT', message, path);
  }
  const {allowedChildren} = rulesOf(parent);
  if (allowedChildren && !allowedChildren.includes(child.type)) {
    const message = `${parentType} cannot hold ${named()}, only ${list(allowedChildren)}.`;
    return new Fault('UNALLOWED_CHILD', message, path);
  }
  return undefined;
}

/** Checks `allowedParents` and `allowedChildren` wherever one of `records` is parent or child. */
export function checkPlacement(
  surface: Surface,
  records: readonly Json[],
  tolerate: Tolerate,
): void {
  const positions = new Map(records.map((record, index) => [getOwn(record, 'id'), index]));
  for (const id of positions.keys()) {
    const rules = typeof id === 'string' ? rulesOf(surface.records.get(id)) : {};
    if (rules.allowedParents || rules.allowedChildren) restricted.add(surface);
  }
  if (!restricted.has(surface)) return;

  /** Where the message puts the child in its parent, if it holds either of them. */
  function pathOf(parent: Plan | undefined, pointer: string, child: Plan): string | undefined {
    if (parent && positions.has(parent.id)) {
      return `/components/${positions.get(parent.id)}${pointer}`;
    }
    return positions.has(child.id) ? `/components/${positions.get(child.id)}/component` : undefined;
  }

  function check(parent: Plan | undefined, pointer: string, child: Plan | undefined): void {
    if (!child?.entry) return;
    const path = pathOf(parent, pointer, child);
    const fault = path && findFault(parent, child, path);
    if (fault) tolerate(fault);
  }

  check(undefined, '', surface.root);
  for (const parent of surface.records.plans()) {
    for (const {pointer, ids} of parent.edges) {
      for (const id of ids) check(parent, pointer, surface.records.get(id));
    }
  }
}
