import {type CatalogFunction, withManner} from '../../../src/catalog/functions.js';
import {isTruthy, toText} from '../../../src/util/coerce.js';
import {foldText} from '../../../src/util/fold-text.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import {memoize} from '../../../src/util/memoize.js';
import {alone, compare, isEqual} from './compare.js';

const exact = (implementation: CatalogFunction): CatalogFunction =>
  withManner({isExact: true}, implementation);

function comparison(holds: (order: number) => boolean): CatalogFunction {
  return exact(({a, b}, {locale}) => holds(compare(a, b, locale)));
}

/** Each keystroke of a search goes through the same texts. */
const MOST_TEXTS_REMEMBERED = 50_000;
const LONGEST_TEXT_REMEMBERED = 200;
const folded = memoize(foldText, MOST_TEXTS_REMEMBERED, LONGEST_TEXT_REMEMBERED);

function contains(listOrText: Value, value: Value): boolean {
  if (Array.isArray(listOrText)) return listOrText.some((item) => isEqual(item, value));
  const wanted = folded(toText(alone(value)));
  const hasWanted = (text: Value): boolean => folded(toText(text)).includes(wanted);
  return isContainer(listOrText)
    ? Object.values(listOrText).some(hasWanted)
    : hasWanted(listOrText);
}

export const conditionFunctions: Record<string, CatalogFunction> = {
  equals: exact(({a, b}) => isEqual(a, b)),
  notEquals: exact(({a, b}) => !isEqual(a, b)),
  lessThan: comparison((order) => order < 0),
  atMost: comparison((order) => order <= 0),
  greaterThan: comparison((order) => order > 0),
  atLeast: comparison((order) => order >= 0),
  truthy: exact(({value}) => isTruthy(value)),
  if: exact((args) => (isTruthy(args.condition) ? args.then : args.else)),
  contains: exact(({listOrText, value}) => contains(listOrText, value)),
};
