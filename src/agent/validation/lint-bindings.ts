import {bindingOf} from '../../engine/expressions/expression.js';
import {absoluteKeys} from '../../engine/data/scope.js';
import type {Surface} from '../../engine/surface.js';
import {quote} from '../../protocol/errors.js';
import {propOf, traitsOf, variantOf} from '../../engine/records/plan.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import {actionExpressions, expressionsOf, pathsIn} from './expressions.js';
import type {Report} from './finding.js';
import {fieldsOf, isInput} from './inputs.js';
import type {Instance} from './instances.js';
import {PathSet} from './path-set.js';

/** `/name` in a template, where the data has no such thing and the row does. */
export function lintTemplatePaths(
  surface: Surface,
  instances: readonly Instance[],
  report: Report,
): void {
  const typed = new PathSet(
    fieldsOf(instances.filter(({scope}) => !scope.outer)).map(({keys}) => keys),
  );
  for (const {plan, scope} of instances) {
    if (!scope.outer) continue;
    for (const [pointer, expression] of expressionsOf(plan, surface)) {
      for (const {absolute, keys} of pathsIn(expression, surface)) {
        if (
          !absolute ||
          valueAt(surface.data.value, keys) !== undefined ||
          valueAt(scope.item, keys) === undefined ||
          typed.overlaps(keys)
        )
          continue;
        const path = toPointer(keys);
        report(
          plan.id,
          pointer,
          `${quote(path)} reads the top of the data, which has nothing there; inside a template, write ${quote(path.slice(1))} for the item's own.`,
        );
      }
    }
  }
}

/** The ways in which a form loses what was typed. */
export function lintForm(surface: Surface, instances: readonly Instance[], report: Report): void {
  const inputs = instances.filter(({plan}) => isInput(plan));
  const events = instances.flatMap(({plan, scope}) =>
    [...(plan.actions ?? [])].flatMap(([pointer, action]) =>
      'call' in action ? [] : [{plan, scope, pointer, action}],
    ),
  );

  for (const {plan} of inputs) {
    const valueName = traitsOf(plan)?.value;
    const value = propOf(plan, valueName);
    if (valueName === undefined || (value && bindingOf(value.expression))) continue;
    const problem = !value
      ? 'no value'
      : value.expression.kind === 'literal'
        ? 'a literal value'
        : 'a computed value';
    // Without an action it is no form, and the input may be there only to show something.
    report(
      plan.id,
      `/${valueName}`,
      `The input ${quote(plan.id)} has ${problem}, so what is entered can never be sent; bind it to a path.`,
      events.length ? 'error' : 'warning',
    );
  }
  if (surface.settings.sendDataModel || !events.length) return;

  const sent = new PathSet(
    events.flatMap(({scope, pointer, action}) =>
      actionExpressions(pointer, action).flatMap(([, expression]) =>
        pathsIn(expression, surface).map((path) => absoluteKeys(path, scope)),
      ),
    ),
  );
  const readBy = (readers: readonly Instance[]): Keys[] =>
    readers.flatMap(({plan, scope}) =>
      plan.props.flatMap(({expression}) =>
        pathsIn(expression, surface).map((path) => absoluteKeys(path, scope)),
      ),
    );
  const shown = new PathSet(readBy(instances.filter(({plan}) => !isInput(plan))));
  const fields = fieldsOf(inputs);
  const unsent = fields.filter(({keys}) => !sent.overlaps(keys));

  if (unsent.length && unsent.length === fields.length) {
    const ofWholeForm = events.filter(({scope, pointer}) => !scope.outer && !pointer.includes('/'));
    const submit =
      ofWholeForm.length === 1
        ? ofWholeForm[0]
        : ofWholeForm.find((event) => variantOf(event.plan) === 'primary');
    const {plan, pointer} = submit ?? events.at(-1)!;
    const paths = [...new Set(unsent.map(({keys}) => toPointer(keys)))]
      .slice(0, 8)
      .map(quote)
      .join(', ');
    // A slider among a player's buttons is no form, and neither are inputs that only steer what is shown.
    const isForm = submit !== undefined || unsent.some(({prop}) => prop.shape.type === 'string');
    const isLocal = !isForm || unsent.every(({keys}) => shown.overlaps(keys));
    report(
      plan.id,
      `/${pointer}/event/context`,
      `No action carries anything that is entered; bind ${paths} in this context.`,
      isLocal ? 'warning' : 'error',
    );
    return;
  }
  const checked = new PathSet(
    instances.flatMap(({plan, scope}) =>
      (plan.checks ?? []).flatMap(({condition}) =>
        pathsIn(condition, surface).map((path) => absoluteKeys(path, scope)),
      ),
    ),
  );
  for (const {plan, prop, keys} of unsent) {
    if (shown.overlaps(keys) || checked.overlaps(keys)) continue;
    report(
      plan.id,
      `/${prop.name}`,
      `No action carries what is entered in ${quote(plan.id)}; add its path to a context.`,
      'warning',
    );
  }
}
