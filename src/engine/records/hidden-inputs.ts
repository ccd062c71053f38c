// A hidden input is not sent. Its value stays in the data, for when it shows again.
import type {Value} from '../../util/json.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {inputPaths} from './checks.js';
import {GateReader} from './gates.js';
import {takesInput} from './plan.js';
import {walk, type Walkable} from './walk.js';

/** The paths that only hidden inputs are bound to. */
export function findHiddenPaths(surface: Walkable, evaluator: Evaluator): Keys[] {
  if (!surface.records.plans().some(({visible}) => visible)) return [];
  const gates = new GateReader(evaluator);
  const hidden: Keys[] = [];
  const shown = new Set<string>();
  walk(surface, evaluator.root, {
    enter({plan}, scope, _route, gate) {
      if (!plan || !takesInput(plan)) return true;
      const isHidden = gates.standingBehind(gate) === 'hidden';
      for (const keys of inputPaths(plan, scope)) {
        if (isHidden) hidden.push(keys);
        else shown.add(toPointer(keys));
      }
      return true;
    },
  });
  return hidden.filter((keys) => keys.length > 0 && !shown.has(toPointer(keys)));
}

export function withoutPaths(data: Value, paths: readonly Keys[]): Value {
  const scratch: Scratch = {owned: new WeakSet()};
  const without = (rest: Value, keys: Keys): Value =>
    valueAt(rest, keys) === undefined ? rest : withValue(rest, keys, undefined, scratch);
  return paths.reduce(without, data);
}
