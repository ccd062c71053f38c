// The two faces of a value that is not sent: what is computed takes the agent's in its place, and
// what is bound goes without it.
import {getOwn, type Value} from '../../util/json.js';
import {type Keys, startsWith, valueAt} from '../../util/pointer.js';
import {ownIdOf} from '../../util/row-ids.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import {bindingOf, type Expression} from '../expressions/expression.js';
import {absoluteKeys, type Scope} from './scope.js';

/** Once the person has taken rows out of a list, a position no longer says which row it is. */
export function givenAt(data: Value, given: Value, [key, ...rest]: Keys): Value {
  if (key === undefined) return given;
  const inner = getOwn(data, key);
  if (!Array.isArray(data) || !Array.isArray(given) || data.length === given.length) {
    return givenAt(inner, getOwn(given, key), rest);
  }
  const id = ownIdOf(inner);
  const row = id === undefined ? undefined : given.find((each) => ownIdOf(each) === id);
  return givenAt(inner, row, rest);
}

function withEach(data: Value, paths: readonly Keys[], valueFor: (keys: Keys) => Value): Value {
  const scratch: Scratch = {owned: new WeakSet()};
  return paths.reduce((rest, keys) => withValue(rest, keys, valueFor(keys), scratch), data);
}

export function withGivenValues(data: Value, given: Value, paths: readonly Keys[]): Value {
  return withEach(data, paths, (keys) => givenAt(data, given, keys));
}

export function withoutPaths(data: Value, paths: readonly Keys[]): Value {
  return withEach(data, paths, () => undefined);
}

export interface Withholding {
  readonly scope: Scope;
  readonly withheld: readonly Keys[];
}

/** The value of an expression, without what its bindings have taken from the withheld paths. */
export function withoutWithheld(value: Value, expression: Expression, how: Withholding): Value {
  if (!how.withheld.length) return value;
  const path = bindingOf(expression);
  if (path) {
    const keys = absoluteKeys(path, how.scope);
    const inside = how.withheld.filter((each) => startsWith(each, keys));
    return withoutPaths(
      value,
      inside.map((each) => each.slice(keys.length)),
    );
  }
  if (expression.kind === 'array') {
    const {items} = expression;
    return items.map((item, at) => withoutWithheld(valueAt(value, [`${at}`]), item, how) ?? null);
  }
  if (expression.kind !== 'object') return value;
  return expression.entries.reduce<Value>(
    (rest, [key, member]) =>
      withValue(rest, [key], withoutWithheld(getOwn(value, key), member, how)),
    value,
  );
}
