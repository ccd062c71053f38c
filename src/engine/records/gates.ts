// Whether a record shows in one place: by its own `visible`, and by what lies above it.
import {isTruthy, toBoolean} from '../../util/coerce.js';
import type {Keys} from '../../util/pointer.js';
import type {Rows} from '../data/rows.js';
import {type Scope, scopeIn} from '../data/scope.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {Expression} from '../expressions/expression.js';
import {type Plan, propOf} from './plan.js';

/** One condition on the way to a place. */
export interface Gate {
  readonly outer: Gate | undefined;
  /** A record's `visible`, or with `row` its `items`. */
  readonly expression: Expression;
  readonly scope: Scope;
  /** The index of the row that must be among those items. */
  readonly row?: number;
}

/** A record in one place. */
export interface Place {
  readonly plan: Plan;
  readonly scope: Scope;
  readonly gate?: Gate;
}

/**
 * A row that is `filtered` out keeps its inputs, since a search must not lose what was entered.
 * `unknown` is for a server, which is not sent all that a condition may read.
 */
export type Standing = 'open' | 'disabled' | 'filtered' | 'unknown' | 'hidden';

/** Each outweighs those before it. */
const STANDINGS: readonly Standing[] = ['open', 'unknown', 'disabled', 'filtered', 'hidden'];

const weightier = (a: Standing, b: Standing): Standing =>
  STANDINGS.indexOf(a) > STANDINGS.indexOf(b) ? a : b;

/** The gates of a record, inside those of its parent. */
export function gateOf(plan: Plan | undefined, scope: Scope, outer?: Gate): Gate | undefined {
  return plan?.visible ? {outer, expression: plan.visible, scope} : outer;
}

/** The gates of one row of a record's template. */
export function gateOfRow({plan, scope, gate}: Place, row: number | undefined): Gate | undefined {
  return plan.items ? {outer: gate, expression: plan.items, scope, row} : gate;
}

interface Outcome<Result> {
  readonly result: Result;
  readonly isKnown: boolean;
}

/** Tells the standing of places in the data that its evaluator has. Each gate is computed once. */
export class GateReader {
  readonly #evaluator: Evaluator;
  readonly #isUnknown: ((keys: Keys) => boolean) | undefined;
  readonly #standings = new Map<Gate, Standing>();
  readonly #picks = new Map<Scope, Map<Expression, Outcome<Rows>>>();

  /** A condition that reads a path for which `isUnknown` holds decides nothing. */
  constructor(evaluator: Evaluator, isUnknown?: (keys: Keys) => boolean) {
    this.#evaluator = evaluator;
    this.#isUnknown = isUnknown;
  }

  standingOf({plan, scope, gate}: Place): Standing {
    const behindGate = this.standingBehind(gate);
    const disabled = propOf(plan, 'disabled')?.expression;
    if (!disabled) return behindGate;
    const {result, isKnown} = this.#compute(scope, (now) => this.#evaluator.attempt(disabled, now));
    if (!isKnown) return weightier(behindGate, 'unknown');
    return toBoolean(result) ? weightier(behindGate, 'disabled') : behindGate;
  }

  standingBehind(gate: Gate | undefined): Standing {
    if (!gate) return 'open';
    let standing = this.#standings.get(gate);
    if (!standing) {
      const outer = this.standingBehind(gate.outer);
      standing = outer === 'hidden' ? outer : weightier(outer, this.#ownStanding(gate));
      this.#standings.set(gate, standing);
    }
    return standing;
  }

  #ownStanding(gate: Gate): Standing {
    const {expression, scope, row} = gate;
    if (row !== undefined) {
      const {result, isKnown} = this.#picked(gate);
      if (!isKnown) return 'unknown';
      return result.rankOf(row) < 0 ? 'filtered' : 'open';
    }
    const {result, isKnown} = this.#compute(scope, (now) =>
      this.#evaluator.attempt(expression, now),
    );
    if (!isKnown) return 'unknown';
    return isTruthy(result) ? 'open' : 'hidden';
  }

  #picked({expression, scope}: Gate): Outcome<Rows> {
    const inScope = this.#picks.get(scope) ?? new Map<Expression, Outcome<Rows>>();
    const picked =
      inScope.get(expression) ??
      this.#compute(scope, (now) => this.#evaluator.attemptRows(expression, now));
    this.#picks.set(scope, inScope.set(expression, picked));
    return picked;
  }

  #compute<Result>(scope: Scope, compute: (now: Scope) => Result): Outcome<Result> {
    const evaluator = this.#evaluator;
    const isUnknown = this.#isUnknown;
    const earlierReads = evaluator.reads;
    const reads: Keys[] = [];
    evaluator.reads = isUnknown && reads;
    const result = compute(scopeIn(evaluator.root, scope));
    evaluator.reads = earlierReads;
    return {result, isKnown: !isUnknown || !reads.some(isUnknown)};
  }
}
