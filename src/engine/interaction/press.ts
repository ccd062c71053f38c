import {type Keys, startsWith, valueAt} from '../../util/pointer.js';
import {equal} from '../../util/json.js';
import {ownIdOf} from '../../util/row-ids.js';
import {withNamedCells} from '../data/named-cells.js';
import type {Rows} from '../data/rows.js';
import {absoluteKeys, CURRENT_ITEM, type Scope} from '../data/scope.js';
import {traitsOf} from '../records/plan.js';
import type {ButtonPlace} from '../sending/submission.js';
import type {Surface} from '../surface.js';
import type {TreeNode} from '../tree/node.js';
import {boundKeys} from './editing.js';

/** The list item that relative paths read, such as a table's row: a prop name, then keys. */
export type Item = readonly (string | number)[];

/** One press of something that has an action. */
export interface Press<View> {
  readonly node: TreeNode<View>;
  /** The prop that holds the action. By default, `action`. */
  readonly prop?: string;
  readonly item?: Item;
  /** It does something else too, so nothing is said if its action was sent already. */
  readonly isIncidental?: boolean;
  /** It is no press, but the action that an input has for a change of its value. */
  readonly isChange?: boolean;
  /** The row as it is now, for a change that has taken its own node off the screen. */
  readonly scope?: Scope;
  /** It comes from a real click or key press. */
  readonly isGesture: boolean;
  /** On the clock of `performance.now()`. */
  readonly time: number;
}

export const DEFAULT_ACTION_PROP = 'action';

/** Where the data has the items of a prop, be they filtered and sorted or not. */
function sourceKeys<View>(node: TreeNode<View>, name: string): Keys | undefined {
  return node.pickedRows?.get(name)?.keysFromRoot ?? boundKeys(node, name);
}

/** A list that is not bound has no path, so it gets one that no data has. */
function listKeys<View>(node: TreeNode<View>, name: string): Keys {
  return sourceKeys(node, name) ?? [...absoluteKeys(CURRENT_ITEM, node.scope), node.id, name];
}

/** From keys in a prop's value to keys in its list. */
function keysInList(picked: Rows | undefined, keys: Keys): Keys {
  const [position, ...inner] = keys;
  return picked ? [picked.keyAt(picked.indexes()[Number(position)]), ...inner] : keys;
}

/** The way back. Undefined if the item is filtered out. */
function keysInProp(picked: Rows, [key, ...inner]: Keys): Keys | undefined {
  const position = picked.rankOf(picked.mapKeys?.indexOf(key) ?? Number(key));
  return position < 0 ? undefined : [String(position), ...inner];
}

/**
 * The rows of a list that is not bound are in no data, where they could be followed. So each is
 * known by its id, or else by all that it holds, and among equals by their order.
 */
function namesOfRows<View>(node: TreeNode<View>, list: string): string[] {
  const rows = node.valueOfProp(list);
  const counts = new Map<string, number>();
  return (Array.isArray(rows) ? rows : []).map((row) => {
    const name = JSON.stringify(ownIdOf(row) ?? row);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${counts.get(name)} ${name}`;
  });
}

function rowKeys<View>(press: Press<View>): Keys {
  const {node, item} = press;
  const [list, index, ...inner] = item?.map(String) ?? [];
  const name = list && !sourceKeys(node, list) && namesOfRows(node, list)[Number(index)];
  return name
    ? [...listKeys(node, list), name, ...inner]
    : absoluteKeys(CURRENT_ITEM, scopeOf(press));
}

/** The scope in which a press's action is resolved. */
export function scopeOf<View>({node, item, scope}: Press<View>): Scope {
  if (!item?.length) return scope ?? node.scope;
  const [name, ...keys] = item.map(String);
  const itemKeys = [...listKeys(node, name), ...keysInList(node.pickedRows?.get(name), keys)];
  const columns = node.valueOfProp(traitsOf(node.plan)?.columns);
  return {
    item: withNamedCells(valueAt(node.valueOfProp(name), keys), columns),
    outer: node.scope,
    template: {absolute: true, keys: itemKeys.slice(0, -1)},
    key: itemKeys[itemKeys.length - 1],
    index: Number(keys.at(-1)),
  };
}

/** Its row is followed until it is released. */
export function placeOf<View>(press: Press<View>, {data}: Surface): ButtonPlace {
  const {node, prop = DEFAULT_ACTION_PROP, item} = press;
  const row = data.follow(rowKeys(press));
  return {componentId: node.id, prop, row, ...(item?.length && {list: String(item[0])})};
}

/** Where a button is in a node now, if it is there. Outside a list of its own, the item is empty. */
export function itemIn<View>(node: TreeNode<View>, place: ButtonPlace): Item | undefined {
  const {componentId, list, row} = place;
  const {keys} = row;
  if (node.id !== componentId || !keys) return undefined;
  if (list === undefined) {
    return equal(keys, absoluteKeys(CURRENT_ITEM, node.scope)) ? [] : undefined;
  }
  const start = listKeys(node, list);
  if (!startsWith(keys, start)) return undefined;
  const rest = keys.slice(start.length);
  const picked = node.pickedRows?.get(list);
  if (picked) {
    const inProp = keysInProp(picked, rest);
    return inProp && [list, ...inProp];
  }
  if (boundKeys(node, list) || !Array.isArray(node.valueOfProp(list))) return [list, ...rest];
  const index = namesOfRows(node, list).indexOf(rest[0]);
  return index < 0 ? undefined : [list, String(index), ...rest.slice(1)];
}
