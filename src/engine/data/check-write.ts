import {invalid, quote, typeOf, withArticle} from '../../protocol/errors.js';
import {isDeeperThan, type Limits, overLimit} from '../../protocol/limits.js';
import {getOwn, isContainer, type Value} from '../../util/json.js';
import {isIndex, type Keys, toPointer} from '../../util/pointer.js';

/** Many small gaps must not add up to a huge empty array either. */
const MOST_GAPS = 100;

function isTooFar(index: number, length: number, {arrayGap}: Limits): boolean {
  const gap = index - length;
  return gap > arrayGap || (gap > 0 && index > arrayGap * MOST_GAPS);
}

/** Throws if `container`, which is at `depth` of `keys`, cannot take the next key. */
function checkStep(container: Value, keys: Keys, depth: number, limits: Limits): void {
  const key = keys[depth];
  const place = (): string => quote(toPointer(keys.slice(0, depth)) || '/');
  const isMissing = container === undefined || container === null;
  if (!isMissing && !isContainer(container)) {
    const held = withArticle(typeOf(container));
    throw invalid('/path', `Nothing can be written inside ${place()}, which holds ${held}.`);
  }
  const isArray = Array.isArray(container);
  if (isArray && !isIndex(key)) {
    throw invalid('/path', `${place()} is an array, so ${quote(key)} must be an index.`);
  }
  const writesItem = isArray || (isMissing && isIndex(key));
  if (writesItem && isTooFar(Number(key), isArray ? container.length : 0, limits)) {
    const problem = `Index ${quote(key)} is too far past the end of ${place()}`;
    throw overLimit(limits, 'arrayGap', problem, '/path');
  }
}

/** Throws the reason why `value` cannot be written at `keys`, if there is one. */
export function checkWrite(root: Value, keys: Keys, value: Value, limits: Limits): void {
  if (isDeeperThan(value, limits.nesting - keys.length)) {
    throw overLimit(limits, 'nesting', 'The data is nested too deeply', '/value');
  }
  if (value === undefined) return;
  let container = root;
  for (let depth = 0; depth < keys.length; depth++) {
    checkStep(container, keys, depth, limits);
    container = getOwn(container, keys[depth]);
  }
}
