// A counter or a toggle may have been pressed any number of times, but only while it was enabled.
import {scopeIn} from '../../engine/data/scope.js';
import {Evaluator} from '../../engine/expressions/evaluator.js';
import {GateReader} from '../../engine/records/gates.js';
import {equal, isContainer, type Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import {keysReadBy} from '../validation/expressions.js';
import type {Form} from './form.js';

/** With a button that adds and one that takes away, this is 5,000 presses of either. */
const MOST_VALUES = 10_000;

/** Whether some run of presses leads from the agent's value to `sent`. */
export function couldCountTo(sent: Value, keys: Keys, form: Form): boolean {
  const {surface, editableIndex, bindingIndex, pressBudget: budget} = form;
  const given = surface.data.value;
  const setters = form.setters.overlapping(keys).filter((setter) => equal(setter.keys, keys));
  const isOtherEntry = (read: Keys): boolean =>
    editableIndex.overlapping(read).some((path) => !equal(path, keys));
  // What a press gives may then have depended on anything that was entered at the time.
  const isOpenEnded = setters.some(({value, scope}) =>
    keysReadBy(value, scope, surface).some(isOtherEntry),
  );
  if (isOpenEnded || !setters.length) return !bindingIndex.overlapping(keys).length;

  const evaluator = new Evaluator(surface, {locale: 'en', root: given, budget});
  const scratch: Scratch = {owned: new WeakSet()};
  const reached = new Set([valueAt(given, keys)]);
  for (const value of reached) {
    if (reached.size > MOST_VALUES) break;
    evaluator.root = withValue(evaluator.root, keys, value, scratch);
    const gates = new GateReader(evaluator, isOtherEntry);
    for (const setter of setters) {
      const standing = gates.standingOf(setter.instance);
      if (standing === 'hidden' || standing === 'disabled') continue;
      const next = evaluator.evaluate(setter.value, scopeIn(evaluator.root, setter.scope));
      if (equal(next ?? null, sent ?? null)) return true;
      if (!isContainer(next)) reached.add(next);
    }
  }
  return false;
}
