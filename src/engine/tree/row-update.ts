// A row that cannot be told by its id or its text may keep the nodes at its position. That is fast,
// but whatever the person has going on in those nodes would pass to another record.
import {equal, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {type Field, isOtherRow, textOf} from '../data/row-identity.js';
import {absoluteKeys, CURRENT_ITEM} from '../data/scope.js';
import {inputPaths} from '../records/checks.js';
import type {TreeNode} from './node.js';

/** These say how a record is, and not which one it is. */
const STATE_NAMES = ['status', 'state'];

export interface RowChange<View> {
  readonly item: Value;
  readonly focused: TreeNode<View> | undefined;
  /** The last row of a list may have been cut off in the middle of a text. */
  readonly isLast: boolean;
}

/** An input may hold more than its value, such as half a date or an upload. */
function hasInput<View>({plan, groups}: TreeNode<View>): boolean {
  return plan?.role === 'input' || groups.some(({nodes}) => nodes.some(hasInput));
}

/** Whether `item` can only be the row's own record, with a field cleared, filled in or corrected. */
function isUpdate<View>(row: TreeNode<View>, {item, focused, isLast}: RowChange<View>): boolean {
  const rowKeys = absoluteKeys(CURRENT_ITEM, row.scope);
  const inUse = focused?.plan ? inputPaths(focused.plan, focused.scope) : [];
  const isKept = ({keys, value}: Field): boolean => {
    const next = valueAt(item, keys);
    if (next === value || value === '' || next === '') return true;
    if (isLast && typeof next === 'string' && next.startsWith(String(value))) return true;
    if (STATE_NAMES.includes(keys.at(-1) ?? '')) return true;
    return inUse.some((path) => equal(path, [...rowKeys, ...keys]));
  };
  return textOf(row.scope.item).every(isKept);
}

/** Whether the nodes of a row may go on to show the item that now stands at its position. */
export function mayShow<View>(row: TreeNode<View>, change: RowChange<View>): boolean {
  if (isOtherRow(row.scope.item, change.item)) return false;
  // An open Modal has the focus.
  const isInUse = row.holdsInput || row.contains(change.focused) || hasInput(row);
  return !isInUse || isUpdate(row, change);
}
