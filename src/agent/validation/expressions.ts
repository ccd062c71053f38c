import type {Call, Expression} from '../../engine/expressions/expression.js';
import type {Action, Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {Fault} from '../../protocol/errors.js';
import {escapeKey, type Path} from '../../util/pointer.js';

/** An expression, and its pointer from the record. */
export type Placed = readonly [pointer: string, expression: Expression];

export function literalArgument(call: Call, name: string): string | undefined {
  const argument = call.args.find(([key]) => key === name)?.[1];
  return argument?.kind === 'literal' && typeof argument.value === 'string'
    ? argument.value
    : undefined;
}

/** The parsed template of a `formatString` call, where that is a literal. */
export function templateOf(call: Call, surface: Surface): readonly Expression[] | Fault {
  const text = call.name === 'formatString' ? literalArgument(call, 'value') : undefined;
  return text === undefined ? [] : surface.template(text);
}

/** An expression and all that is inside it, the parts of templates included. */
export function* partsOf(expression: Expression, surface: Surface): Generator<Expression> {
  yield expression;
  const template = expression.kind === 'call' ? templateOf(expression, surface) : [];
  const inner =
    expression.kind === 'coerced'
      ? [expression.inner]
      : expression.kind === 'array'
        ? expression.items
        : expression.kind === 'object'
          ? expression.entries.map(([, member]) => member)
          : expression.kind === 'call'
            ? [
                ...expression.args.map(([, argument]) => argument),
                ...(template instanceof Fault ? [] : template),
              ]
            : [];
  for (const member of inner) yield* partsOf(member, surface);
}

export function pathsIn(expression: Expression, surface: Surface): Path[] {
  return [...partsOf(expression, surface)].flatMap((part) =>
    part.kind === 'binding' ? [part.path] : [],
  );
}

export function actionExpressions(pointer: string, action: Action): Placed[] {
  if ('call' in action) return [[`/${pointer}/functionCall`, action.call]];
  const said: Placed[] = action.userMessage
    ? [[`/${pointer}/event/userMessage`, action.userMessage]]
    : [];
  return [
    ...action.context.map(([key, expression]): Placed => [
      `/${pointer}/event/context/${escapeKey(key)}`,
      expression,
    ]),
    ...said,
  ];
}

/** Everything that a record computes or reads. A template's list counts as a binding. */
export function expressionsOf(plan: Plan, {syntax}: Surface): Placed[] {
  const keyOf = (role: string): string | undefined =>
    Object.keys(plan.source).find(
      (key) => syntax.roleOf(key, plan.source, plan.entry!.definition().props) === role,
    );
  return [
    ...plan.props.map(({name, expression}): Placed => [`/${escapeKey(name)}`, expression]),
    ...plan.edges.flatMap(({pointer, template}): Placed[] =>
      template ? [[`${pointer}/path`, {kind: 'binding', path: template}]] : [],
    ),
    ...(plan.checks ?? []).map(({condition}, index): Placed => [
      `/${keyOf('checks')}/${index}`,
      condition,
    ]),
    ...(plan.accessibility ? [[`/${keyOf('accessibility')}`, plan.accessibility] as const] : []),
    ...[...(plan.actions ?? [])].flatMap(([pointer, action]) => actionExpressions(pointer, action)),
  ];
}
