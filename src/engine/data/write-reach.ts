// Most writes are far from anything that the person has entered, and skip the typing rules.
import type {DataWrite} from '../../protocol/dialect.js';
import type {Value} from '../../util/json.js';
import {isIndex, type Keys, overlap, startsWith, valueAt} from '../../util/pointer.js';
import {isIdName} from '../../util/row-ids.js';
import {type Entry, listsAround} from './entry.js';
import type {Forms} from './forms.js';
import {resemblanceTo} from './row-identity.js';

/** The ids in a list are those of its rows, so a write in there changes none of the whole. */
function reachesIdsAt(keys: Keys, written: Keys): boolean {
  if (startsWith(keys, written)) return true;
  return startsWith(written, keys) && !written.slice(keys.length).some(isIndex);
}

/** Whether a write that is about to be made to `data` could move an entry or end it. */
export function mayReach(entry: Entry, write: DataWrite, data: Value, forms: Forms): boolean {
  const {keys} = entry;
  if (overlap(keys, write.keys)) return true;
  const fork = keys.findIndex((key, depth) => key !== write.keys[depth]);
  const lists = listsAround(keys, data, forms);
  if (lists.some(({length}) => length === fork)) {
    // It is in another row, which may become a copy of this one in the middle of a move.
    const counterpart = valueAt(data, write.keys.with(fork, keys[fork]));
    if (entry.home || entry.raised.length || resemblanceTo(counterpart)(write.value)) return true;
  } else if (lists.some(({length}) => length < fork) || isIdName(write.keys[fork])) {
    return true;
  }
  return entry.company.companions.some((each) => reachesIdsAt(each.keys, write.keys));
}
