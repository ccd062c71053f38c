import {quote} from '../../protocol/errors.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import type {EditableBinding} from '../validation/editable-bindings.js';
import {CheckRunner} from './check-runner.js';
import {enteredValueProblem, withdrawnChoiceProblem} from './entered-value.js';
import type {Entries} from './entries.js';
import type {Form} from './form.js';
import {couldBeSet} from './set-values.js';

export interface ImpossibleValue {
  readonly keys: Keys;
  readonly message: string;
}

/** Whether nothing that a person could do would let them at any input that is bound there. */
function isOutOfReach(keys: Keys, {bindingIndex, fixedGates}: Form): boolean {
  const standings = bindingIndex.overlapping(keys).map((each) => fixedGates.standingOf(each));
  return !standings.includes('open') && !standings.includes('unknown');
}

/** The values in an action that neither an input nor a local action could have given. */
export function findImpossibleValues(form: Form, entries: Entries): ImpossibleValue[] {
  const {surface, bindings, bindingIndex, editable, setters} = form;
  const data = entries.counted;
  const reader = {
    surface,
    evaluator: new CheckRunner(surface, data),
    isUndecided: entries.isUnknown,
  };

  const problemWith = (binding: EditableBinding): string | undefined => {
    const {keys} = binding;
    if (entries.sendsHidden(binding)) return 'is hidden, and must not be sent';
    if (entries.isWithheld(keys)) return undefined;
    const isOpen = entries.standingOf(binding) === 'open';
    const withdrawn = isOpen ? withdrawnChoiceProblem(binding, reader) : undefined;
    if (withdrawn || !entries.isChanged(keys)) return withdrawn;
    const problem = isOutOfReach(keys, form)
      ? 'cannot be changed'
      : enteredValueProblem(binding, valueAt(data, keys), reader);
    if (problem) return couldBeSet(keys, data, form) ? undefined : problem;
    return entries.sendsFailingDisabled(binding) ? 'is not valid' : undefined;
  };
  const ofInputs = bindings.flatMap((binding) => {
    const problem = problemWith(binding);
    const message = `The value of ${quote(binding.plan.id)} ${problem}.`;
    return problem ? [{keys: binding.keys, message}] : [];
  });

  const isOnlySet = (keys: Keys): boolean =>
    setters.overlapping(keys).length > 0 &&
    !bindingIndex.overlapping(keys).some((binding) => binding.keys.length <= keys.length);
  const ofSetters = editable
    .filter((keys) => isOnlySet(keys) && entries.isChanged(keys) && !couldBeSet(keys, data, form))
    .map((keys) => ({keys, message: `Nothing sets ${quote(toPointer(keys))} to this value.`}));
  return [...ofInputs, ...ofSetters];
}
