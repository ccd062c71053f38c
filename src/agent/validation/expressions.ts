import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import {type Call, type Expression, innerExpressions} from '../../engine/expressions/expression.js';
import {FORMAT_STRING} from '../../engine/records/expression-reader.js';
import type {Action, Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {Fault} from '../../protocol/errors.js';
import {escapeKey, type Keys, type Path} from '../../util/pointer.js';

export interface PlacedExpression {
  /** Where it is in its record. */
  readonly pointer: string;
  readonly expression: Expression;
}

/** An argument of a call, if it is a literal string. */
export function literalArgument(call: Call, name: string): string | undefined {
  const argument = call.args.find(([key]) => key === name)?.[1];
  const value = argument?.kind === 'literal' ? argument.value : undefined;
  return typeof value === 'string' ? value : undefined;
}

/** The parsed template of a `formatString` call, where that is a literal. */
export function templateOf(call: Call, surface: Surface): readonly Expression[] | Fault {
  const text = call.name === FORMAT_STRING ? literalArgument(call, 'value') : undefined;
  return text === undefined ? [] : surface.template(text);
}

/** An expression and all that is inside it, the parts of templates included. */
export function* partsOf(expression: Expression, surface: Surface): Generator<Expression> {
  yield expression;
  for (const inner of innerExpressions(expression)) yield* partsOf(inner, surface);
  if (expression.kind !== 'call') return;
  const template = templateOf(expression, surface);
  if (template instanceof Fault) return;
  for (const part of template) yield* partsOf(part, surface);
}

/** Every call in an expression, each before those inside it. */
export function callsIn(expression: Expression, surface: Surface): Call[] {
  return [...partsOf(expression, surface)].filter((part) => part.kind === 'call');
}

/** Every path that an expression reads, as it is written. */
export function pathsIn(expression: Expression, surface: Surface): Path[] {
  const bindings = [...partsOf(expression, surface)].filter((part) => part.kind === 'binding');
  return bindings.map(({path}) => path);
}

/** Every path that an expression reads in one scope, as seen from the root. */
export function keysReadBy(expression: Expression, scope: Scope, surface: Surface): Keys[] {
  return pathsIn(expression, surface).map((path) => absoluteKeys(path, scope));
}

/** Whether a key of `Plan.actions` leads inside a prop, as for the action of a table's row. */
export function isNestedAction(actionKey: string): boolean {
  return actionKey.includes('/');
}

/** `actionKey` is the action's key in `Plan.actions`. */
export function actionExpressions(actionKey: string, action: Action): PlacedExpression[] {
  if ('call' in action) return [{pointer: `/${actionKey}/functionCall`, expression: action.call}];
  const placed = action.context.map(([key, expression]) => ({
    pointer: `/${actionKey}/event/context/${escapeKey(key)}`,
    expression,
  }));
  if (action.userMessage) {
    placed.push({pointer: `/${actionKey}/event/userMessage`, expression: action.userMessage});
  }
  return placed;
}

/** The versions spell these two keys in different ways. */
function keyWithRole(role: 'checks' | 'accessibility', plan: Plan, {syntax}: Surface): string {
  const props = plan.entry?.definition().props ?? {};
  const hasRole = (key: string): boolean => syntax.roleOf(key, plan.source, props) === role;
  return Object.keys(plan.source).find(hasRole) ?? role;
}

/** Everything that a record computes or reads. A template's list counts as a binding. */
export function expressionsOf(plan: Plan, surface: Surface): PlacedExpression[] {
  const placed = plan.props.map(({name, expression}) => ({
    pointer: `/${escapeKey(name)}`,
    expression,
  }));
  for (const {pointer, template} of plan.edges) {
    if (!template) continue;
    placed.push({pointer: `${pointer}/path`, expression: {kind: 'binding', path: template}});
  }
  if (plan.checks) {
    const key = keyWithRole('checks', plan, surface);
    for (const [index, {condition}] of plan.checks.entries()) {
      placed.push({pointer: `/${key}/${index}`, expression: condition});
    }
  }
  if (plan.accessibility) {
    const key = keyWithRole('accessibility', plan, surface);
    placed.push({pointer: `/${key}`, expression: plan.accessibility});
  }
  const actions = [...(plan.actions ?? [])];
  return placed.concat(actions.flatMap(([key, action]) => actionExpressions(key, action)));
}
