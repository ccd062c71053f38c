// Which nodes go on to show which row, after a list has changed.
// A row that cannot be told by its id or its text may keep the nodes at its position. That is fast,
// but whatever the person has going on in those nodes would pass to another record.
import {equal, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {ownIdOf} from '../../util/row-ids.js';
import {keepsPositions, matchRows, UNMATCHED} from '../data/match-rows.js';
import {type Field, isOtherRow, textOf} from '../data/row-identity.js';
import {positionalRows, type Rows} from '../data/rows.js';
import {absoluteKeys, CURRENT_ITEM} from '../data/scope.js';
import {inputPaths} from '../records/checks.js';
import type {LiveRowScope, TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';

/** These say how a record is, and not which one it is. */
const STATE_NAMES = ['status', 'state'];

/** Gives the new index of a row, or `UNMATCHED`. */
type RowFinder<View> = (node: TreeNode<View, LiveRowScope<View>>) => number;

interface RowChange<View> {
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
function mayShow<View>(row: TreeNode<View>, change: RowChange<View>): boolean {
  if (isOtherRow(row.scope.item, change.item)) return false;
  // An open Modal has the focus.
  const isInUse = row.holdsInput || row.contains(change.focused) || hasInput(row);
  return !isInUse || isUpdate(row, change);
}

function finderByKey<View>(rows: Rows, {isFlushingEdit}: TreeState<View>): RowFinder<View> {
  const indexes = new Map(rows.mapKeys?.map((key, index) => [key, index]));
  return ({scope}) => {
    const index = indexes.get(scope.key) ?? UNMATCHED;
    const item = rows.itemAt(index);
    const isSame = isFlushingEdit || item === scope.item || !isOtherRow(scope.item, item);
    return isSame ? index : UNMATCHED;
  };
}

/** Undefined if each row is the record that it was, where it was. */
export function rowFinder<View>(
  former: Rows,
  rows: Rows,
  state: TreeState<View>,
): RowFinder<View> | undefined {
  const before = positionalRows(former.source);
  const after = positionalRows(rows.source);
  if (!before || !after) return finderByKey(rows, state);
  // Typing changes a row's content, perhaps even its id, but never its place.
  if (state.isFlushingEdit && before.length === after.length) return undefined;

  const {focused} = state;
  const ownPosition: RowFinder<View> = (node) => {
    const {index} = node.scope;
    const isLast = index === before.length - 1;
    return mayShow(node, {item: after[index], focused, isLast}) ? index : UNMATCHED;
  };
  if (keepsPositions(before, after)) {
    return (node) => {
      const {index, item} = node.scope;
      const isSame = item === after[index] || ownIdOf(item) !== undefined;
      return isSame ? index : ownPosition(node);
    };
  }
  const targets = matchRows([before], after);
  const taken = new Set(targets);
  return (node) => {
    const {index} = node.scope;
    const isFree = targets[index] === UNMATCHED && !taken.has(index);
    return isFree ? ownPosition(node) : targets[index];
  };
}
