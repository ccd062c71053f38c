import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import {mannerOfCall} from '../../engine/expressions/call-rules.js';
import {type Call, type Expression, innerExpressions} from '../../engine/expressions/expression.js';
import {FORMAT_STRING} from '../../engine/records/expression-reader.js';
import {type Action, type Plan, traitsOf} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {keyWithRole} from '../../lint/survey/survey.js';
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

/** Every path that an expression reads, as it is written. A list stands for what is in its items. */
export function pathsIn(expression: Expression, surface: Surface): Path[] {
  if (expression.kind === 'binding') return [expression.path];
  const pathsOf = (parts: readonly Expression[]): Path[] =>
    parts.flatMap((part) => pathsIn(part, surface));
  if (expression.kind !== 'call') return pathsOf(innerExpressions(expression));
  const {perItem, target} = mannerOfCall(expression, surface.catalog);
  const inArguments = expression.args.flatMap(([name, argument]) => {
    const paths = name === target ? [] : pathsIn(argument, surface);
    return perItem?.includes(name) ? paths.filter(({absolute}) => absolute) : paths;
  });
  const template = templateOf(expression, surface);
  return template instanceof Fault ? inArguments : [...inArguments, ...pathsOf(template)];
}

/** These join values, and add nothing that depends on a language. */
const JOINING_FUNCTIONS = [FORMAT_STRING, 'and', 'or', 'not', 'required'];

/** Whether it gives the same in any language, but for the order of a list. */
function hasFixedContent(call: Call, {catalog}: Surface): boolean {
  const {isExact, picksItems} = mannerOfCall(call, catalog);
  return isExact === true || picksItems === true;
}

/** Whether it has logic or arithmetic in it, which is then not to be taken on trust. */
export function isComputed(expression: Expression, surface: Surface): boolean {
  return callsIn(expression, surface).some((call) => hasFixedContent(call, surface));
}

/** Whether it puts a list in an order that may go by the reader's language. */
export function sorts(expression: Expression, surface: Surface): boolean {
  return callsIn(expression, surface).some((call) => {
    const {picksItems, isExact} = mannerOfCall(call, surface.catalog);
    return picksItems === true && !isExact;
  });
}

/** These change how a number is written, and not what it is. */
const WORDING_FUNCTIONS = ['formatNumber', 'formatCurrency', 'pluralize'];

function hasOnlyExactCalls(expression: Expression, surface: Surface, others: string[]): boolean {
  return callsIn(expression, surface).every(
    (call) => hasFixedContent(call, surface) || others.includes(call.name),
  );
}

/** Whether it computes something, and puts that in the reader's language. */
export function wordsOwnResult(expression: Expression, surface: Surface): boolean {
  return (
    isComputed(expression, surface) &&
    !isRepeatable(expression, surface) &&
    hasOnlyExactCalls(expression, surface, [...JOINING_FUNCTIONS, ...WORDING_FUNCTIONS])
  );
}

/** Whether a server gets the same value as any client, or else the same items in another order. */
export function isRepeatable(expression: Expression, surface: Surface): boolean {
  if (!callsIn(expression, surface).length) return true;
  const isSorted = sorts(expression, surface);
  const joining = JOINING_FUNCTIONS.filter((name) => !isSorted || name !== FORMAT_STRING);
  return isComputed(expression, surface) && hasOnlyExactCalls(expression, surface, joining);
}

/** Every path that an expression reads in one scope, as seen from the root. */
export function keysReadBy(expression: Expression, scope: Scope, surface: Surface): Keys[] {
  return pathsIn(expression, surface).map((path) => absoluteKeys(path, scope));
}

/** Whether a key of `Plan.actions` is that of an input's action for a change of its value. */
export function isChangeAction(plan: Plan, actionKey: string): boolean {
  return actionKey === traitsOf(plan)?.change;
}

/** Whether an action is raised for one item of a list that its component draws, such as a row. */
export function isItemAction(plan: Plan, actionKey: string): boolean {
  if (actionKey.includes('/')) return true;
  return traitsOf(plan)?.rows !== undefined && !isChangeAction(plan, actionKey);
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
    const key = keyWithRole('checks', plan, surface.syntax);
    for (const [index, {condition}] of plan.checks.entries()) {
      placed.push({pointer: `/${key}/${index}`, expression: condition});
    }
  }
  if (plan.visible) placed.push({pointer: '/visible', expression: plan.visible});
  if (plan.items) placed.push({pointer: '/items', expression: plan.items});
  if (plan.accessibility) {
    const key = keyWithRole('accessibility', plan, surface.syntax);
    placed.push({pointer: `/${key}`, expression: plan.accessibility});
  }
  const actions = [...(plan.actions ?? [])];
  return placed.concat(actions.flatMap(([key, action]) => actionExpressions(key, action)));
}
