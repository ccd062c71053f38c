import {Evaluator} from '../../engine/expressions/evaluator.js';
import type {Call, Expression} from '../../engine/expressions/expression.js';
import {runChecks} from '../../engine/records/checks.js';
import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {type Fault, quote} from '../../protocol/errors.js';
import type {Zone} from '../../util/dates/zones.js';
import type {Keys} from '../../util/pointer.js';
import {callsIn} from '../validation/expressions.js';
import type {Instance} from '../validation/instances.js';
import {describeProblem} from './entered-value.js';

export interface CheckResults {
  /** The messages of the checks that fail. */
  readonly failed: string[];
  /** The messages of the checks that cannot be run on the server. */
  readonly unchecked: string[];
}

/** UTC first, and then each quarter of an hour from twelve hours behind it to fourteen ahead. */
const EVERY_OFFSET = [0, ...Array.from({length: 105}, (_, quarter) => (quarter - 48) * 15)];

/** The plan with each of its checks and rules alone. */
function splitChecks(plan: Plan): Plan[] {
  const {checks = [], rules = []} = plan;
  return [
    ...checks.map((check) => ({...plan, checks: [check], rules: []})),
    ...rules.map((rule) => ({...plan, checks: [], rules: [rule]})),
  ];
}

/**
 * An evaluator that runs checks as a server must. A client lets a check pass that it cannot
 * compute. Here it fails, or else a long enough text would defeat any pattern.
 */
export class CheckRunner extends Evaluator {
  readonly #surface: Surface;
  /** What kept the current check from being computed. */
  #faults: Fault[] = [];

  constructor(surface: Surface, root = surface.data.value) {
    super(surface, {locale: 'en', root});
    this.#surface = surface;
  }

  override get possibleZones(): readonly Zone[] {
    return EVERY_OFFSET;
  }

  override report(fault: Fault): void {
    this.#faults.push(fault);
  }

  /** `isUnsent` tells whether only the client knows the present value at a path. */
  run({plan, scope}: Instance, isUnsent: (keys: Keys) => boolean): CheckResults {
    const results: CheckResults = {failed: [], unchecked: []};
    const subject = `The value of ${quote(plan.id)}`;
    const defaultMessage = `${subject} is not valid.`;
    for (const single of splitChecks(plan)) {
      const reads: Keys[] = [];
      this.reads = reads;
      this.#faults = [];
      const failure = runChecks(single, scope, this).find(({isError}) => isError);
      const fault = this.#faults.at(-1);

      const check = single.checks?.at(0);
      const readsUnsent = reads.some(isUnsent);
      if (readsUnsent || (check && this.#lacksFunctionFor(check.condition))) {
        results.unchecked.push(check?.message || defaultMessage);
      } else if (fault) {
        results.failed.push(`${subject} could not be checked: ${fault.message}`);
      } else if (failure?.problem) {
        results.failed.push(`${subject} ${describeProblem(failure.problem)}.`);
      } else if (failure) {
        results.failed.push(failure.message || defaultMessage);
      }
    }
    return results;
  }

  #lacksFunctionFor(expression: Expression): boolean {
    const isImplemented = ({name, catalog = this.#surface.catalog}: Call): boolean =>
      catalog?.functions.get(name)?.implementation !== undefined;
    return !callsIn(expression, this.#surface).every(isImplemented);
  }
}
