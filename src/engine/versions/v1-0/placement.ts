import type {Plan} from '../../records/plan.js';
import type {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';
import {Fault, quote} from '../../../protocol/errors.js';
import {getOwn, type Json} from '../../../util/json.js';

/** The implicit parent of the root. */
const SURFACE = 'Surface';

/** Most catalogs restrict nothing, and their surfaces are never searched. */
const restricted = new WeakSet<Surface>();

const rulesOf = (plan: Plan | undefined): {allowedParents?: string[]; allowedChildren?: string[]} =>
  plan?.entry?.definition() ?? {};
const list = (names: string[]): string => names.map(quote).join(', ') || 'nothing';

/** Checks `allowedParents` and `allowedChildren` wherever one of `records` is the parent or the child. */
export function checkPlacement({surface, tolerate}: Transaction, records: readonly Json[]): void {
  const indices = new Map(records.map((record, index) => [getOwn(record, 'id') as string, index]));
  for (const id of indices.keys()) {
    const {allowedParents, allowedChildren} = rulesOf(surface.records.get(id));
    if (allowedParents ?? allowedChildren) restricted.add(surface);
  }
  if (!restricted.has(surface)) return;

  const check = (parent: Plan | undefined, pointer: string, child: Plan | undefined): void => {
    const parentIndex = parent && indices.get(parent.id);
    if (!child?.entry || (parentIndex === undefined && !indices.has(child.id))) return;
    const path =
      parentIndex === undefined
        ? `/components/${indices.get(child.id)}/component`
        : `/components/${parentIndex}${pointer}`;
    const parentType = parent?.type ?? SURFACE;
    const [{allowedParents}, {allowedChildren}] = [rulesOf(child), rulesOf(parent)];
    if (allowedParents && !allowedParents.includes(parentType)) {
      tolerate(
        new Fault(
          'UNALLOWED_PARENT',
          `${child.type} ${quote(child.id)} cannot be in ${parentType}, only in ${list(allowedParents)}.`,
          path,
        ),
      );
    } else if (allowedChildren && !allowedChildren.includes(child.type)) {
      tolerate(
        new Fault(
          'UNALLOWED_CHILD',
          `${parentType} cannot hold ${child.type} ${quote(child.id)}, only ${list(allowedChildren)}.`,
          path,
        ),
      );
    }
  };
  check(undefined, '', surface.root);
  for (const parent of surface.records.plans()) {
    for (const {pointer, ids} of parent.edges)
      for (const id of ids) check(parent, pointer, surface.records.get(id));
  }
}
