import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import {bindingOf, type Entries, type Expression} from '../../engine/expressions/expression.js';
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import {escapeKey, type Keys} from '../../util/pointer.js';

export const CONTEXT_POINTER = '/context';

/** One value that a client sent in an action's context, beside what the record declares there. */
export interface ContextValue {
  /** Where it is in the action. */
  readonly pointer: string;
  readonly expression: Expression;
  readonly value: Value;
  /** The place in the data that it comes from, if the expression is just a binding. */
  readonly keys: Keys | undefined;
}

/** Pairs what was sent with what was declared. A declared list is paired item by item. */
export function contextValuesOf(declared: Entries, sent: JsonObject, scope: Scope): ContextValue[] {
  function pair(pointer: string, expression: Expression, value: Value): ContextValue[] {
    const items = expression.kind === 'array' ? expression.items : undefined;
    if (Array.isArray(value) && value.length === items?.length) {
      return items.flatMap((item, index) => pair(`${pointer}/${index}`, item, value[index]));
    }
    const path = bindingOf(expression);
    return [{pointer, expression, value, keys: path && absoluteKeys(path, scope)}];
  }
  return declared.flatMap(([key, expression]) =>
    pair(`${CONTEXT_POINTER}/${escapeKey(key)}`, expression, getOwn(sent, key)),
  );
}
