import {type CatalogFunction, withManner} from '../../../src/catalog/functions.js';
import {isTruthy, toText} from '../../../src/util/coerce.js';
import {foldText} from '../../../src/util/fold-text.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import {alone, compare, isEqual} from './compare.js';

const exact = (implementation: CatalogFunction): CatalogFunction =>
  withManner({isExact: true}, implementation);

function comparison(holds: (order: number) => boolean): CatalogFunction {
  return exact(({a, b}, {locale}) => holds(compare(a, b, locale)));
}

function contains(listOrText: Value, value: Value): boolean {
  if (Array.isArray(listOrText)) return listOrText.some((item) => isEqual(item, value));
  const wanted = foldText(toText(alone(value)).trim());
  const texts = isContainer(listOrText) ? Object.values(listOrText) : [listOrText];
  return wanted === '' || texts.some((text) => foldText(toText(text)).includes(wanted));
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
