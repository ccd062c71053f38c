// The engine gives these `list` as an array, and each expression on an item as one value per item.
import {type CatalogFunction, withManner} from '../../../src/catalog/functions.js';
import {isTruthy} from '../../../src/util/coerce.js';
import {sumExactly} from '../../../src/util/decimal.js';
import type {Json, Value} from '../../../src/util/json.js';
import {amountOf} from './arithmetic.js';
import {sortedPositions} from './sort.js';

const itemsOf = (value: Value): Json[] => (Array.isArray(value) ? value : []);

/** The positions of the items that pass. Without a condition, all do. */
function passing(list: Value, where: Value): number[] {
  const positions = [...itemsOf(list).keys()];
  return Array.isArray(where) ? positions.filter((at) => isTruthy(where[at])) : positions;
}

export const listFunctions: Record<string, CatalogFunction> = {
  count: withManner(
    {isExact: true, perItem: ['where']},
    ({list, where}) => passing(list, where).length,
  ),
  sum: withManner({isExact: true, perItem: ['of', 'where']}, ({list, of = list, where}) =>
    sumExactly(passing(list, where).flatMap((at) => amountOf(itemsOf(of)[at]) ?? [])),
  ),
  map: withManner({isExact: true, perItem: ['of']}, ({of}) => of),
  filter: withManner({isExact: true, perItem: ['where'], picksItems: true}, ({list, where}) =>
    passing(list, where),
  ),
  sort: withManner({perItem: ['by'], picksItems: true}, ({list, by = list, descending}, {locale}) =>
    sortedPositions(itemsOf(by), {isDescending: isTruthy(descending), locale}),
  ),
};
