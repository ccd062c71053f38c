// What a person has entered in a hidden input is set aside, until that shows again. The screen, its
// conditions and its actions all go by the agent's value meanwhile, so a total is sent as it shows.
import {equal, getOwn, type Value} from '../../util/json.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {absoluteKeys, scopeIn} from '../data/scope.js';
import {givenAt, withGivenValues} from '../data/withheld-values.js';
import {argumentOf, targetOf} from '../expressions/call-rules.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {hasError, inputPaths, runChecks} from './checks.js';
import {conditionalPlansOf} from './conditional-plans.js';
import {GateReader, type Place} from './gates.js';
import {takesInput} from './plan.js';
import {walk, type Walkable} from './walk.js';

/** A surface's data with all that was entered, and as the agent gave it. */
export interface EnteredData {
  readonly value: Value;
  readonly given: Value;
}

type EvaluatorOn = (root: Value) => Evaluator;

/** Each round follows one more link of a chain of inputs that hide one another. */
const MOST_ROUNDS = 10;

/** Finds what to set aside, were the screen to show `data`. */
class Round {
  readonly #entered: EnteredData;
  readonly #data: Value;
  readonly #evaluator: Evaluator;
  readonly #gates: GateReader;
  readonly #hidden: Keys[] = [];
  readonly #failing: Keys[] = [];
  readonly #shown = new Set<string>();

  constructor(entered: EnteredData, evaluator: Evaluator) {
    this.#entered = entered;
    this.#data = evaluator.root;
    this.#evaluator = evaluator;
    this.#gates = new GateReader(evaluator);
  }

  get hidden(): Keys[] {
    return this.#hidden.filter((keys) => this.#isOutOfSight(keys));
  }

  get aside(): Keys[] {
    const failing = this.#failing.filter((keys) => this.#isOutOfSight(keys));
    return [...this.hidden.filter((keys) => this.#isEntered(keys)), ...failing];
  }

  visit(place: Place): void {
    const standing = this.#gates.standingOf(place);
    if (standing !== 'hidden') this.#noteLocalWrites(place);
    if (!takesInput(place.plan)) return;
    for (const keys of inputPaths(place.plan, place.scope)) {
      if (standing === 'hidden' && !this.#hidesItself(place, keys)) this.#hidden.push(keys);
      // No one could correct it, and it must not get past its checks either.
      else if (standing === 'disabled' && this.#fails(place, keys)) this.#failing.push(keys);
      else this.#shown.add(toPointer(keys));
    }
  }

  #isOutOfSight(keys: Keys): boolean {
    return keys.length > 0 && !this.#shown.has(toPointer(keys));
  }

  #isEntered(keys: Keys): boolean {
    const {value, given} = this.#entered;
    return !equal(valueAt(value, keys), givenAt(value, given, keys));
  }

  /** As a task does that goes once it is ticked. */
  #hidesItself({gate}: Place, keys: Keys): boolean {
    if (!this.#isEntered(keys)) return false;
    const without = withGivenValues(this.#data, this.#entered.given, [keys]);
    return this.#on(without, (on) => new GateReader(on).standingBehind(gate) !== 'hidden');
  }

  #fails({plan, scope}: Place, keys: Keys): boolean {
    if (!this.#isEntered(keys)) return false;
    const data = withValue(this.#data, keys, valueAt(this.#entered.value, keys));
    return this.#on(data, (on) => hasError(runChecks(plan, scopeIn(data, scope), on)));
  }

  /** A preset such as "10%" may stand beside a hidden field for any other amount. */
  #noteLocalWrites({plan, scope}: Place): void {
    const {value} = this.#entered;
    for (const action of plan.actions?.values() ?? []) {
      const target = 'call' in action && targetOf(action.call);
      const written = target && argumentOf(action.call, 'value');
      if (!written) continue;
      const keys = absoluteKeys(target, scope);
      const isItsValue =
        this.#isEntered(keys) &&
        equal(this.#evaluator.attempt(written, scope), valueAt(value, keys));
      if (isItsValue) this.#shown.add(toPointer(keys));
    }
  }

  #on<Result>(root: Value, compute: (evaluator: Evaluator) => Result): Result {
    this.#evaluator.root = root;
    const result = compute(this.#evaluator);
    this.#evaluator.root = this.#data;
    return result;
  }
}

/** Which rows a round looks at. Only those with an entry can have anything to set aside. */
type Reach = 'everyRow' | 'editedRows';

function roundOn(
  surface: Walkable,
  entered: EnteredData,
  evaluator: Evaluator,
  reach: Reach,
): Round {
  const {all, absolute} = conditionalPlansOf(surface);
  const round = new Round(entered, evaluator);
  walk(surface, evaluator.root, {
    enter({plan}, scope, _route, gate) {
      if (!plan || !all.has(plan.id)) return false;
      round.visit({plan, scope, gate});
      return true;
    },
    visitRows({edge, rows}, visitRow) {
      const [id] = edge.ids;
      if (!all.has(id)) return;
      const isAnyRow = reach === 'everyRow' || absolute.has(id);
      const list = valueAt(entered.value, rows.keysFromRoot);
      const givenList = valueAt(entered.given, rows.keysFromRoot);
      rows.forEachIndex((index) => {
        const key = rows.keyAt(index);
        if (isAnyRow || getOwn(list, key) !== getOwn(givenList, key)) visitRow(rows.scopeAt(index));
      });
    },
  });
  return round;
}

/** The data that the screen shows, and that actions compute with. */
export function countedData(
  surface: Walkable,
  entered: EnteredData,
  evaluatorOn: EvaluatorOn,
): Value {
  const {value, given} = entered;
  let aside: Keys[] = [];
  for (let count = 0; count < MOST_ROUNDS; count++) {
    const data = withGivenValues(value, given, aside);
    const next = roundOn(surface, entered, evaluatorOn(data), 'editedRows').aside;
    if (equal(next, aside)) return data;
    aside = next;
  }
  // Conditions that chase one another must not leave an input that shows and takes nothing.
  return value;
}

/** The paths that only hidden inputs are bound to. `evaluator` has the counted data. */
export function hiddenPaths(surface: Walkable, entered: EnteredData, evaluator: Evaluator): Keys[] {
  return roundOn(surface, entered, evaluator, 'everyRow').hidden;
}
