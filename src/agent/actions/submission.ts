import {type Scope, scopeIn} from '../../engine/data/scope.js';
import {withoutWithheld} from '../../engine/data/withheld-values.js';
import {guardedPaths, withValueRulesOnly} from '../../engine/records/checks.js';
import {checksGuardAction} from '../../engine/records/plan.js';
import {submitsModel} from '../../engine/records/submits-model.js';
import {type Fault, invalid, quote} from '../../protocol/errors.js';
import {equal, type JsonObject, type Value} from '../../util/json.js';
import {type Keys, overlap, parsePath, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {textsIn} from '../secrets/find-secrets.js';
import {isRepeatable, keysReadBy, sorts, wordsOwnResult} from '../validation/expressions.js';
import type {Instance} from '../validation/instances.js';
import {PathSet} from '../validation/path-set.js';
import {DIFFERS} from './action-result.js';
import {CheckRunner} from './check-runner.js';
import {CONTEXT_POINTER, type ContextValue} from './context-values.js';
import {Entries} from './entries.js';
import {type Form, partOfForm} from './form.js';
import {findImpossibleValues} from './impossible-values.js';
import {isSame, isSameInAnyOrder} from './same-value.js';

export interface Verdict {
  /** Empty if the action passes. */
  readonly faults: Fault[];
  /** The surface's data, with what the person entered. */
  readonly data: Value;
  /** The messages of the checks that could not be run here. */
  readonly unchecked: string[];
}

/** The component that raised an action, in the row that is being tried. */
export interface Source {
  readonly instance: Instance;
  /** That of the action, which may be an item of a list that the component draws. */
  readonly scope: Scope;
  /** It is an input's action for a change of its value. */
  readonly isChange: boolean;
}

/** A component whose checks must pass, and where the action carries its value. */
interface Guard extends Instance {
  readonly pointer: string;
}

/** An action, taken as one press of one button in one row. It is judged once. */
export class Submission {
  readonly #form: Form;
  readonly #source: Source;
  readonly #values: readonly ContextValue[];
  readonly #evaluator: CheckRunner;

  constructor(form: Form, source: Source, values: readonly ContextValue[]) {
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

  /**
   * The context, with the server's own result for each total that the client has put in words,
   * since those cannot be compared. Call it after `judge`.
   */
  withOwnWording(context: JsonObject): JsonObject {
    const scope = this.#withEntered(this.#source.scope);
    let result: Value = context;
    for (const {pointer, expression} of this.#values) {
      if (!wordsOwnResult(expression, this.#form.surface)) continue;
      const own = this.#evaluator.attempt(expression, scope) ?? null;
      result = withValue(result, parsePath(pointer).keys.slice(1), own);
    }
    return result as JsonObject;
  }

  /** Puts what was entered into the agent's data, and sees whether that gives this action. */
  judge(): Verdict {
    const entries = new Entries(this.#form, this.#values, this.#source);
    this.#evaluator.root = entries.counted;
    const impossible = findImpossibleValues(this.#form, entries).map(({keys, message}) =>
      invalid(this.#pointerOf(keys), message),
    );
    const faults = [
      ...this.#unreachableSource(entries),
      ...this.#changedValues(entries),
      ...impossible,
    ];
    if (faults.length) return {faults, data: entries.data, unchecked: []};
    return this.#runChecks(entries);
  }

  get #data(): Value {
    return this.#evaluator.root;
  }

  #carriedPaths(): Keys[] {
    const {surface} = this.#form;
    const {scope} = this.#source;
    return this.#values.flatMap(({expression}) => keysReadBy(expression, scope, surface));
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
  #changedValues({withheld}: Entries): Fault[] {
    const scope = this.#withEntered(this.#source.scope);
    const {surface} = this.#form;
    const changed = this.#values.filter(({expression, value}) => {
      if (!isRepeatable(expression, surface)) return false;
      const own = withoutWithheld(this.#evaluator.evaluate(expression, scope), expression, {
        scope,
        withheld,
      });
      return !(sorts(expression, surface) ? isSameInAnyOrder : isSame)(own, value);
    });
    return changed.map(({pointer}) => {
      const name = quote(pointer.slice(`${CONTEXT_POINTER}/`.length));
      return invalid(pointer, `${name} ${DIFFERS}`);
    });
  }

  #unreachableSource(entries: Entries): Fault[] {
    const {instance, isChange} = this.#source;
    const fixed = this.#form.fixedGates.standingOf(instance);
    const present = entries.standingOf(instance);
    // A change may itself hide its input, and a row stays in its list while it is typed in.
    const standing = fixed !== 'unknown' || isChange || present === 'filtered' ? fixed : present;
    if (standing === 'open' || standing === 'unknown') return [];
    const state = standing === 'disabled' ? 'is disabled' : 'does not show';
    return [invalid('/sourceComponentId', `The component ${quote(instance.plan.id)} ${state}.`)];
  }

  /** The inputs that the action carries, and then its button. */
  #guards(entries: Entries): Guard[] {
    const {bindings, groups, surface} = this.#form;
    const {instance: source, scope: sourceScope, isChange} = this.#source;
    const carried = new PathSet(this.#carriedPaths());
    const isWholeModel = submitsModel(source.plan, surface);
    const guardOf = (input: Instance, paths: readonly Keys[]): Guard[] => {
      const {plan, scope, gate} = input;
      const keys = paths.find((path) => carried.overlaps(path));
      if ((!keys && !(isWholeModel && plan.rules)) || !this.#isChecked(input, paths, entries)) {
        return [];
      }
      const pointer = this.#pointerOf(keys ?? paths[0]);
      return [{plan: keys ? plan : withValueRulesOnly(plan), scope, gate, pointer}];
    };
    const guards = [
      ...bindings.flatMap((binding) => guardOf(binding, [binding.keys])),
      ...(isChange ? [] : groups).flatMap((group) =>
        guardOf(group, guardedPaths(group.plan, group.scope)),
      ),
    ];
    const isListed = guards.some(({plan, scope}) => plan === source.plan && scope === sourceScope);
    if (checksGuardAction(source.plan) && !isListed) {
      guards.push({plan: source.plan, scope: sourceScope, pointer: CONTEXT_POINTER});
    }
    return guards;
  }

  #isChecked(input: Instance, paths: readonly Keys[], entries: Entries): boolean {
    const standing = entries.standingOf(input);
    if (standing === 'filtered') return paths.some((keys) => entries.isChanged(keys));
    return standing === 'open' || standing === 'unknown';
  }

  #runChecks(entries: Entries): Verdict {
    const verdict: Verdict = {faults: [], data: entries.data, unchecked: []};
    for (const guard of this.#guards(entries)) {
      const {plan, scope, pointer} = guard;
      const instance = {plan, scope: this.#withEntered(scope)};
      const {failed, unchecked} = this.#evaluator.run(instance, entries.isUnknown);
      // The person may never have seen it, and then the agent's own value stands.
      const isExcused =
        entries.standingOf(guard) === 'unknown' &&
        !guardedPaths(plan, scope).some((keys) => entries.isChanged(keys));
      if (isExcused) verdict.unchecked.push(...failed);
      else verdict.faults.push(...failed.map((message) => invalid(pointer, message)));
      verdict.unchecked.push(...unchecked);
    }
    return verdict;
  }
}
