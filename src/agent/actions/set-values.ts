import {scopeIn} from '../../engine/data/scope.js';
import {Evaluator} from '../../engine/expressions/evaluator.js';
import {bindingOf} from '../../engine/expressions/expression.js';
import {equal, isContainer, type Value} from '../../util/json.js';
import {type Keys, overlap, startsWith, valueAt} from '../../util/pointer.js';
import {keysReadBy} from '../validation/expressions.js';
import type {Setter} from '../validation/setters.js';
import {couldCountTo} from './counters.js';
import type {Form} from './form.js';

/** Whether each item of a list is one of the agent's, as it is after rows have been taken out. */
function hasOnlyItemsOf(given: Value, list: Value): boolean {
  if (!Array.isArray(given) || !Array.isArray(list)) return false;
  const known = new Set(given.map((item) => JSON.stringify(item)));
  return list.every((item) => known.has(JSON.stringify(item)));
}

function couldWrite(setter: Setter, keys: Keys, data: Value, form: Form): boolean {
  const {surface, editableIndex} = form;
  const given = surface.data.value;
  const sent = valueAt(data, keys);
  const reads = keysReadBy(setter.value, setter.scope, surface);
  if (reads.some((read) => overlap(read, setter.keys))) {
    return isContainer(sent)
      ? hasOnlyItemsOf(valueAt(given, keys), sent)
      : couldCountTo(sent, keys, form);
  }
  const copiesEntry = bindingOf(setter.value) && editableIndex.overlapping(reads[0]).length > 0;
  if (copiesEntry && !isContainer(sent)) return true;
  const inner = keys.slice(setter.keys.length);
  return [given, data].some((root) => {
    const scope = root === given ? setter.scope : scopeIn(root, setter.scope);
    const written = new Evaluator(surface, {locale: 'en', root}).attempt(setter.value, scope);
    return equal(valueAt(written, inner) ?? null, sent ?? null);
  });
}

/** Whether one of the surface's local actions could have written what `data` has at `keys`. */
export function couldBeSet(keys: Keys, data: Value, form: Form): boolean {
  return form.setters
    .overlapping(keys)
    .some((setter) => startsWith(keys, setter.keys) && couldWrite(setter, keys, data, form));
}
