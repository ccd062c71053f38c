import {type Scope, scopeIn} from '../../engine/data/scope.js';
import {withValueRulesOnly} from '../../engine/records/checks.js';
import {checksGuardAction} from '../../engine/records/plan.js';
import {submitsModel} from '../../engine/records/submits-model.js';
import {type Fault, invalid, quote} from '../../protocol/errors.js';
import {equal, type Value} from '../../util/json.js';
import {type Keys, overlap, startsWith, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import {textsIn} from '../secrets/find-secrets.js';
import {callsIn, keysReadBy} from '../validation/expressions.js';
import type {Instance} from '../validation/instances.js';
import {PathSet} from '../validation/path-set.js';
import {DIFFERS} from './action-result.js';
import {CheckRunner} from './check-runner.js';
import {CONTEXT_POINTER, type ContextValue} from './context-values.js';
import {enteredValueProblem} from './entered-value.js';
import {type Form, partOfForm} from './form.js';

export interface Verdict {
  /** Empty if the action passes. */
  readonly faults: Fault[];
  /** The surface's data, with what the person entered. */
  readonly data: Value;
  /** The messages of the checks that could not be run here. */
  readonly unchecked: string[];
}

/** What the client says is at an editable path. */
interface Entered {
  readonly keys: Keys;
  readonly value: Value;
}

/** JSON carries a missing value as `null`, so the two count as the same. */
function isSame(a: Value, b: Value): boolean {
  return equal(a ?? null, b ?? null);
}

/** An action, taken as one press of one button in one row. It is judged once. */
export class Submission {
  readonly #form: Form;
  /** The component that raised the action, in the row that is being tried. */
  readonly #source: Instance;
  readonly #values: readonly ContextValue[];
  readonly #evaluator: CheckRunner;

  constructor(form: Form, source: Instance, values: readonly ContextValue[]) {
    this.#form = form;
    this.#source = source;
    this.#values = values;
    this.#evaluator = new CheckRunner(form.surface);
  }

  /** Whether the values that no person can change are this row's. This is quick to tell. */
  fitsRow(editable: PathSet): boolean {
    return this.#values.every(({expression, keys, value}) => {
      if (!keys || editable.overlaps(keys)) return true;
      return isSame(this.#evaluator.evaluate(expression, this.#source.scope), value);
    });
  }

  /** Whether the row holds all that the action carries: in the client's data, if that came. */
  matchesRow(): boolean {
    const data = this.#form.dataModel ?? this.#form.surface.data.value;
    return this.#values.every(({keys, value}) => !keys || isSame(valueAt(data, keys), value));
  }

  /** Judges only the inputs that the action carries, so the other rows cost next to nothing. */
  passesInRow(): boolean {
    const part = partOfForm(this.#form, this.#carriedPaths());
    return new Submission(part, this.#source, this.#values).judge().faults.length === 0;
  }

  /** The obscured values, and what the context computes from them. Call it after `judge`. */
  secrets(): string[] {
    const {surface, obscured} = this.#form;
    const obscuredSet = new PathSet(obscured);
    const computed = this.#values.filter(({expression, keys}) => {
      const reads = keys ? [] : keysReadBy(expression, this.#source.scope, surface);
      return reads.some((path) => obscuredSet.overlaps(path));
    });
    const entered = obscured.map((keys) => valueAt(this.#data, keys));
    const values = [...entered, ...computed.map(({value}) => value)];
    return [...new Set(values.flatMap(textsIn))];
  }

  /** Puts what was entered into the agent's data, and sees whether that gives this action. */
  judge(): Verdict {
    const entered = this.#form.editable.flatMap((keys) => this.#enteredAt(keys));
    this.#write(entered);
    const faults = [...this.#changedValues(), ...this.#impossibleValues()];
    if (faults.length) return {faults, data: this.#data, unchecked: []};
    return this.#runChecks(entered);
  }

  get #data(): Value {
    return this.#evaluator.root;
  }

  #carriedPaths(): Keys[] {
    const {surface} = this.#form;
    const {scope} = this.#source;
    return this.#values.flatMap(({expression}) => keysReadBy(expression, scope, surface));
  }

  /** What the client tells of one editable path. A later entry overrides an earlier one. */
  #enteredAt(editable: Keys): Entered[] {
    const {dataModel} = this.#form;
    const hasDataModel = dataModel !== undefined;
    const entered: Entered[] = [];
    if (hasDataModel) entered.push({keys: editable, value: valueAt(dataModel, editable)});
    for (const {keys, value} of this.#values) {
      if (!keys) continue;
      if (startsWith(editable, keys)) {
        // The context has the whole of it, maybe inside an object.
        entered.push({keys: editable, value: valueAt(value, editable.slice(keys.length))});
      } else if (!hasDataModel && startsWith(keys, editable)) {
        // The context has only a part of it.
        entered.push({keys, value});
      }
    }
    return entered;
  }

  #write(entered: readonly Entered[]): void {
    const scratch: Scratch = {owned: new WeakSet()};
    for (const {keys, value} of entered) {
      if (isSame(valueAt(this.#data, keys), value)) continue;
      this.#evaluator.root = withValue(this.#data, keys, value, scratch);
    }
  }

  /** The same row, with what was entered. A row of a literal list is not in the data, and stays. */
  #withEntered(scope: Scope): Scope {
    const current = scopeIn(this.#data, scope);
    const isInData = current.item !== undefined && current.item !== null;
    return isInData && !equal(current.item, scope.item) ? current : scope;
  }

  /** Where the action carries a path of the data. */
  #pointerOf(path: Keys): string {
    const carrier = this.#values.find(({keys}) => keys && overlap(path, keys));
    return carrier?.pointer ?? CONTEXT_POINTER;
  }

  /** Values that differ from the data even after all that was entered has been put in. */
  #changedValues(): Fault[] {
    const scope = this.#withEntered(this.#source.scope);
    const changed = this.#values.filter(({expression, value}) => {
      // A call's result may depend on the client's locale, so it cannot be compared.
      if (callsIn(expression, this.#form.surface).length) return false;
      return !isSame(this.#evaluator.evaluate(expression, scope), value);
    });
    return changed.map(({pointer}) => {
      const name = quote(pointer.slice(`${CONTEXT_POINTER}/`.length));
      return invalid(pointer, `${name} ${DIFFERS}`);
    });
  }

  /** Entered values that their input could not have given. */
  #impossibleValues(): Fault[] {
    const {surface, bindings} = this.#form;
    return bindings.flatMap((binding) => {
      const {plan, keys} = binding;
      const value = valueAt(this.#data, keys);
      const isUntouched = isSame(value, valueAt(surface.data.value, keys));
      if (isUntouched) return [];
      const problem = enteredValueProblem(binding, value, this.#evaluator);
      if (!problem) return [];
      return invalid(this.#pointerOf(keys), `The value of ${quote(plan.id)} ${problem}.`);
    });
  }

  /** Whose checks must pass: the inputs that the action carries, and then its button. */
  #guards(): (Instance & {pointer: string})[] {
    const {bindings, surface} = this.#form;
    const source = this.#source;
    const carried = new PathSet(this.#carriedPaths());
    const isWholeModel = submitsModel(source.plan, surface);
    const guards = bindings.flatMap(({plan, scope, keys}) => {
      const isCarried = carried.overlaps(keys);
      if (!isCarried && !(isWholeModel && plan.rules)) return [];
      const pointer = this.#pointerOf(keys);
      return {plan: isCarried ? plan : withValueRulesOnly(plan), scope, pointer};
    });
    const isListed = guards.some(({plan, scope}) => plan === source.plan && scope === source.scope);
    if (checksGuardAction(source.plan) && !isListed) {
      guards.push({...source, pointer: CONTEXT_POINTER});
    }
    return guards;
  }

  #runChecks(entered: readonly Entered[]): Verdict {
    const sent = new PathSet(entered.map(({keys}) => keys));
    const isUnsent = (read: Keys): boolean =>
      this.#form.editableIndex.overlapping(read).some((keys) => !sent.overlaps(keys));
    const verdict: Verdict = {faults: [], data: this.#data, unchecked: []};
    for (const {plan, scope, pointer} of this.#guards()) {
      const instance = {plan, scope: this.#withEntered(scope)};
      const {failed, unchecked} = this.#evaluator.run(instance, isUnsent);
      for (const message of failed) verdict.faults.push(invalid(pointer, message));
      for (const message of unchecked) verdict.unchecked.push(message);
    }
    return verdict;
  }
}
