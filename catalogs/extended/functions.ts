import {type CatalogFunction, withManner} from '../../src/catalog/functions.js';
import {toText} from '../../src/util/coerce.js';
import {arithmeticFunctions} from './functions/arithmetic.js';
import {conditionFunctions} from './functions/conditions.js';
import {listFunctions} from './functions/lists.js';

export const extendedFunctions: Record<string, CatalogFunction> = {
  ...conditionFunctions,
  ...arithmeticFunctions,
  ...listFunctions,
  set: withManner({target: 'target'}, ({target, value}, {write}) => write(toText(target), value)),
};
