import {runChecks} from '../../engine/records/checks.js';
import {Evaluator} from '../../engine/expressions/evaluator.js';
import {bindingOf, type Entries, type Expression} from '../../engine/expressions/expression.js';
import {checksGuardAction} from '../../engine/records/plan.js';
import {absoluteKeys, CURRENT_ITEM, type Scope} from '../../engine/data/scope.js';
import type {Surface} from '../../engine/surface.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import {type Fault, invalid, quote} from '../../protocol/errors.js';
import {equal, getOwn, type JsonObject, type Value} from '../../util/json.js';
import {escapeKey, type Keys, overlap, startsWith, valueAt} from '../../util/pointer.js';
import {partsOf, pathsIn} from './expressions.js';
import {impossibleValue} from './field-value.js';
import type {Field} from './inputs.js';
import type {Instance} from './instances.js';
import {PathSet} from './path-set.js';

/** What an action is checked against. */
export interface Form {
  readonly surface: Surface;
  /** The fields that show. */
  readonly fields: readonly Field[];
  /** Every path that a person can change, or could on an earlier step. */
  readonly editable: readonly Keys[];
  /** The client's copy of the data, if the surface asked for it. */
  readonly dataModel: Value;
}

/** One value of a context, and the expression that it came from. */
interface Member {
  pointer: string;
  expression: Expression;
  value: Value;
  keys?: Keys;
}

/** A client lets a check pass that it cannot compute. A server must not: a long enough text would defeat any pattern. */
class StrictEvaluator extends Evaluator {
  fault: Fault | undefined;

  override report(fault: Fault): void {
    this.fault = fault;
  }
}

/** JSON carries nothing as `null`. */
const same = (a: Value, b: Value): boolean => equal(a ?? null, b ?? null);

function membersOf(pointer: string, expression: Expression, value: Value, scope: Scope): Member[] {
  if (
    expression.kind === 'array' &&
    Array.isArray(value) &&
    value.length === expression.items.length
  ) {
    return expression.items.flatMap((item, index) =>
      membersOf(`${pointer}/${index}`, item, value[index], scope),
    );
  }
  const path = bindingOf(expression);
  return [{pointer, expression, value, keys: path && absoluteKeys(path, scope)}];
}

/** Puts an action's values back into the form that was sent, as one press of one button in one row. */
export class Submission {
  readonly #form: Form;
  readonly #source: Instance;
  readonly #members: Member[];
  /** The editable paths whose value the client has told. */
  readonly #known: Keys[] = [];
  readonly #evaluator: StrictEvaluator;
  /** The messages of the checks that could not be run here. */
  readonly unchecked: string[] = [];

  constructor(form: Form, source: Instance, declared: Entries, context: JsonObject) {
    this.#form = form;
    this.#source = source;
    this.#members = declared.flatMap(([key, expression]) =>
      membersOf(`/context/${escapeKey(key)}`, expression, getOwn(context, key), source.scope),
    );
    this.#evaluator = new StrictEvaluator(form.surface, {
      locale: 'en',
      root: form.surface.data.value,
    });
  }

  /** The surface's data, with what the person entered. */
  get data(): Value {
    return this.#evaluator.root;
  }

  /** Whether the values that no person can change are this row's. It is cheap, so that every row can be asked. */
  fits(editable: PathSet): boolean {
    return this.#members.every(
      ({expression, keys, value}) =>
        !keys ||
        editable.overlaps(keys) ||
        same(this.#evaluator.evaluate(expression, this.#source.scope), value),
    );
  }

  faults(): Fault[] {
    this.#enter();
    const faults = this.#tampered();
    return faults.length ? faults : this.#failingChecks();
  }

  #enter(): void {
    const {editable, dataModel} = this.#form;
    const scratch: Scratch = {owned: new WeakSet()};
    const put = (keys: Keys, value: Value): void => {
      this.#known.push(keys);
      if (!same(valueAt(this.data, keys), value))
        this.#evaluator.root = withValue(this.data, keys, value, scratch);
    };
    for (const field of editable) {
      if (dataModel !== undefined) put(field, valueAt(dataModel, field));
      for (const {keys, value} of this.#members) {
        if (keys && startsWith(field, keys)) put(field, valueAt(value, field.slice(keys.length)));
        else if (keys && dataModel === undefined && startsWith(keys, field)) put(keys, value);
      }
    }
  }

  /** The same row, in the data as it is now. */
  #current(scope: Scope): Scope {
    return {...scope, item: valueAt(this.data, absoluteKeys(CURRENT_ITEM, scope)) ?? scope.item};
  }

  #pointerOf(keys: Keys): string {
    const member = this.#members.find(
      (candidate) => candidate.keys && overlap(keys, candidate.keys),
    );
    return member?.pointer ?? '/context';
  }

  #tampered(): Fault[] {
    const {surface, fields} = this.#form;
    const scope = this.#current(this.#source.scope);
    const changed = this.#members.filter(
      ({expression, value}) =>
        // A call's result may depend on the client's locale, so it cannot be compared.
        ![...partsOf(expression, surface)].some(({kind}) => kind === 'call') &&
        !same(this.#evaluator.evaluate(expression, scope), value),
    );
    return [
      ...changed.map(({pointer}) =>
        invalid(
          pointer,
          `${quote(pointer.slice('/context/'.length))} differs from what the surface holds, and no input changes it.`,
        ),
      ),
      ...fields.flatMap((field) => {
        const value = valueAt(this.data, field.keys);
        const problem =
          !same(value, valueAt(surface.data.value, field.keys)) &&
          impossibleValue(field, value, this.#evaluator);
        return problem
          ? [
              invalid(
                this.#pointerOf(field.keys),
                `The value of ${quote(field.plan.id)} ${problem}.`,
              ),
            ]
          : [];
      }),
    ];
  }

  #failingChecks(): Fault[] {
    const {surface, fields, editable} = this.#form;
    const {scope} = this.#source;
    const carried = new PathSet(
      this.#members.flatMap(({expression}) =>
        pathsIn(expression, surface).map((path) => absoluteKeys(path, scope)),
      ),
    );
    const known = new PathSet(this.#known);
    const untold = new PathSet(editable.filter((keys) => !known.overlaps(keys)));
    const checked = fields
      .filter(({keys}) => carried.overlaps(keys))
      .map((field) => ({...field, pointer: this.#pointerOf(field.keys)}));
    const button = checksGuardAction(this.#source.plan)
      ? [{...this.#source, pointer: '/context'}]
      : [];
    return [...checked, ...button].flatMap((instance) =>
      this.#run(instance, untold).map((message) => invalid(instance.pointer, message)),
    );
  }

  #run({plan, scope}: Instance, untold: PathSet): string[] {
    const {surface} = this.#form;
    const evaluator = this.#evaluator;
    const fallback = `The value of ${quote(plan.id)} is not valid.`;
    const each = [
      ...(plan.checks ?? []).map((check) => ({checks: [check], pattern: undefined})),
      {checks: [], pattern: plan.pattern},
    ];
    return each.flatMap((rule) => {
      const [check] = rule.checks;
      const reads: Keys[] = (evaluator.reads = []);
      evaluator.fault = undefined;
      const failures = runChecks({...plan, ...rule}, this.#current(scope), evaluator);
      const isMissing =
        check &&
        [...partsOf(check.condition, surface)].some(
          (part) =>
            part.kind === 'call' &&
            !(part.catalog ?? surface.catalog)?.functions.get(part.name)?.implementation,
        );
      if (isMissing || reads.some((keys) => untold.overlaps(keys))) {
        this.unchecked.push(check?.message ?? fallback);
        return [];
      }
      const fault = evaluator.fault as Fault | undefined;
      if (fault) return [`The value of ${quote(plan.id)} could not be checked: ${fault.message}`];
      return failures.filter(({isError}) => isError).map(({message}) => message || fallback);
    });
  }
}
