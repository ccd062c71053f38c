// The rules about the ways in which a form loses what a person enters.
import {absoluteKeys} from '../../engine/data/scope.js';
import {bindingOf} from '../../engine/expressions/expression.js';
import {
  editsOf,
  type EventAction,
  type Plan,
  type Prop,
  propOf,
  traitsOf,
  variantOf,
} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {quote} from '../../protocol/errors.js';
import {type Keys, toPointer} from '../../util/pointer.js';
import {type EditableBinding, editableBindingsOf} from './editable-bindings.js';
import {
  actionExpressions,
  isChangeAction,
  isComputed,
  isItemAction,
  keysReadBy,
} from './expressions.js';
import type {Severity} from './finding.js';
import {type Instance, isInRow} from './instances.js';
import {PathIndex} from './path-index.js';
import {PathSet} from './path-set.js';
import {settersOf} from './setters.js';
import type {SurfaceReport} from './surface-report.js';

/** An action that goes to the agent, with the component that raises it. */
interface Sender extends Instance {
  /** Its key in `Plan.actions`. */
  readonly actionKey: string;
  readonly action: EventAction;
}

const MOST_PATHS_NAMED = 8;

const isInput = ({plan}: Instance): boolean => plan.role === 'input';

function sendersOf({plan, scope}: Instance): Sender[] {
  return [...(plan.actions ?? [])].flatMap(([actionKey, action]) =>
    'call' in action ? [] : [{plan, scope, actionKey, action}],
  );
}

/** A suggestion is about its own words, and makes no form of the inputs around it. */
function isAboutItsText({plan, actionKey}: Sender): boolean {
  return (
    isItemAction(plan, actionKey) && propOf(plan, traitsOf(plan)?.rows)?.shape.type === 'strings'
  );
}

function pathsSent(senders: readonly Sender[], surface: Surface): PathSet {
  const paths = senders.flatMap(({scope, actionKey, action}) =>
    actionExpressions(actionKey, action).flatMap(({expression}) =>
      keysReadBy(expression, scope, surface),
    ),
  );
  return new PathSet(paths);
}

/** The paths that steer what is shown, apart from the inputs' own values. */
function pathsShown(instances: readonly Instance[], surface: Surface): PathSet {
  const paths = instances.flatMap(({plan, scope}) => {
    const edits = plan.role === 'input' ? editsOf(plan) : [];
    const props = plan.props.filter(({name}) => !edits.includes(name));
    const expressions = [...props.map(({expression}) => expression), plan.visible, plan.items];
    return expressions.flatMap((each) => (each ? keysReadBy(each, scope, surface) : []));
  });
  return new PathSet(paths);
}

function pathsChecked(instances: readonly Instance[], surface: Surface): PathSet {
  const paths = instances.flatMap(({plan, scope}) =>
    (plan.checks ?? []).flatMap(({condition}) => keysReadBy(condition, scope, surface)),
  );
  return new PathSet(paths);
}

function describeUnbound(value: Prop | undefined): string {
  if (!value) return 'no value';
  return value.expression.kind === 'literal' ? 'a literal value' : 'a computed value';
}

function lintUnboundValue(plan: Plan, severity: Severity, report: SurfaceReport): void {
  const valueName = traitsOf(plan)?.value;
  if (valueName === undefined) return;
  const value = propOf(plan, valueName);
  if (value && bindingOf(value.expression)) return;
  const message = `The input ${quote(plan.id)} has ${describeUnbound(value)}, so what is entered can never be sent; bind it to a path.`;
  report.atRecord(plan, `/${valueName}`, message, severity);
}

/** The action that submits the whole form: the only one outside the rows, or the primary one. */
function findSubmit(senders: readonly Sender[]): Sender | undefined {
  const candidates = senders.filter(
    ({plan, scope, actionKey}) =>
      !isInRow({plan, scope}) && !isItemAction(plan, actionKey) && !isChangeAction(plan, actionKey),
  );
  if (candidates.length === 1) return candidates[0];
  return candidates.find(({plan}) => variantOf(plan) === 'primary');
}

/** `senders` is not empty. */
function reportNothingSent(
  unsent: readonly EditableBinding[],
  {senders, shown}: {senders: readonly Sender[]; shown: PathSet},
  report: SurfaceReport,
): void {
  const submit = findSubmit(senders);
  const takesText = unsent.some(({prop}) => prop.shape.type === 'string');
  const onlySteers = unsent.every(({keys}) => shown.overlaps(keys));
  // A slider among a player's buttons is no form, nor are inputs that only steer what is shown.
  const isForm = (submit !== undefined || takesText) && !onlySteers;

  const pointers = new Set(unsent.map(({keys}) => toPointer(keys)));
  const named = [...pointers].slice(0, MOST_PATHS_NAMED).map(quote).join(', ');
  const message = `No action carries anything that is entered; bind ${named} in this context.`;
  const {plan, actionKey} = submit ?? senders[senders.length - 1];
  report.atRecord(plan, `/${actionKey}/event/context`, message, isForm ? 'error' : 'warning');
}

/** A total can be checked only against the entries that it is made of, so those must go with it. */
function lintTotals(
  sender: Sender,
  entered: PathIndex<Keys>,
  {surface, report}: {surface: Surface; report: SurfaceReport},
): void {
  const {plan, scope, actionKey, action} = sender;
  const values = actionExpressions(actionKey, action);
  const bound = values.flatMap(({expression}) => bindingOf(expression) ?? []);
  const sent = new PathSet(bound.map((path) => absoluteKeys(path, scope)));
  for (const {pointer, expression} of values) {
    if (!isComputed(expression, surface)) continue;
    const isUnsent = (read: Keys): boolean =>
      entered.overlapping(read).some((keys) => !sent.overlaps(keys));
    const missing = keysReadBy(expression, scope, surface).find(isUnsent);
    if (!missing) continue;
    const message = `This value is computed from what is entered at ${quote(toPointer(missing))}, so it cannot be checked without that; bind that path in this context too.`;
    report.atRecord(plan, pointer, message);
  }
}

export function lintForm(
  surface: Surface,
  instances: readonly Instance[],
  report: SurfaceReport,
): void {
  const inputs = instances.filter(isInput);
  const senders = instances.flatMap(sendersOf).filter((sender) => !isAboutItsText(sender));
  // Without an action it is no form, and an input may be there only to show something.
  const severity = senders.length ? 'error' : 'warning';
  for (const {plan} of inputs) lintUnboundValue(plan, severity, report);
  if (surface.settings.sendDataModel || !senders.length) return;

  const editable = [...editableBindingsOf(instances), ...settersOf(instances, surface)];
  const entered = new PathIndex(
    editable.map(({keys}) => keys),
    (keys) => keys,
  );
  for (const sender of senders) lintTotals(sender, entered, {surface, report});

  const sent = pathsSent(senders, surface);
  const bindings = editableBindingsOf(inputs);
  const unsent = bindings.filter(({keys}) => !sent.overlaps(keys));
  if (!unsent.length) return;

  const shown = pathsShown(instances, surface);
  if (unsent.length === bindings.length) {
    reportNothingSent(unsent, {senders, shown}, report);
    return;
  }
  const checked = pathsChecked(instances, surface);
  for (const {plan, prop, keys} of unsent) {
    if (shown.overlaps(keys) || checked.overlaps(keys)) continue;
    const message = `No action carries what is entered in ${quote(plan.id)}; add its path to a context.`;
    report.atRecord(plan, `/${prop.name}`, message, 'warning');
  }
}
