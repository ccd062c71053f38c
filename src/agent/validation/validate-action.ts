import {bindingOf} from '../../engine/expressions/expression.js';
import {Rows} from '../../engine/data/rows.js';
import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import type {Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {type A2uiError, Fault, invalid, quote, toError} from '../../protocol/errors.js';
import {expectFields} from '../../protocol/fields.js';
import type {Json, Value} from '../../util/json.js';
import {isDeeperThan} from '../../protocol/limits.js';
import type {A2uiAction, Input} from '../../protocol/messages.js';
import {parsePath, toPointer, valueAt} from '../../util/pointer.js';
import {fieldsOf} from './inputs.js';
import {type Instance, instancesOf} from './instances.js';
import {ClientMirror, type MirrorOptions} from './client-mirror.js';
import {PathSet} from './path-set.js';
import {readReply} from './read-reply.js';
import {type Form, Submission} from './submission.js';

export interface ActionOptions extends MirrorOptions {
  sent: Input;
  /** The client's data models by surface id, for surfaces with `sendDataModel`. Only the values of inputs are taken. */
  dataModels?: Readonly<Record<string, Json>>;
  /** Other paths that the client changes, through a function or a component that does not look like an input. */
  editable?: readonly string[];
}

export interface ValidAction extends A2uiAction {
  /** The surface's data as the agent sent it, with what the person entered. */
  data: Value;
  /** The messages of checks that were not run: they read an input that was not sent, or call a function with no implementation here. */
  unchecked: string[];
}

export type ActionResult =
  {action: ValidAction; errors?: undefined} | {action?: undefined; errors: A2uiError[]};

const MOST_ROWS_TRIED = 50;
const MOST_FAULTS = 20;

/** An action inside a prop, such as a table's, reads one item of a list that the component is bound to. */
function scopesOf({plan, scope}: Instance, pointer: string, data: Value): Scope[] {
  const rows = !pointer.includes('/')
    ? []
    : plan.props.flatMap(({name, expression}) => {
        const path = bindingOf(expression);
        const template = {absolute: true, keys: path ? absoluteKeys(path, scope) : [plan.id, name]};
        const list = path
          ? valueAt(data, template.keys)
          : expression.kind === 'literal' && !pointer.startsWith(`${name}/`)
            ? expression.value
            : undefined;
        if (!Array.isArray(list)) return [];
        const listRows = new Rows(list, template, scope);
        return list.map((_, index) => listRows.scopeAt(index));
      });
  return [...rows, scope];
}

function formOf(
  surface: Surface,
  instances: Instance[],
  mirror: ClientMirror,
  {dataModels, editable = []}: Partial<ActionOptions>,
): Form {
  const fields = fieldsOf(instances);
  const showing = new Set(instances.map(({plan}) => plan));
  const earlier = fieldsOf(
    [...mirror.pastOf(surface).plans]
      .filter((plan) => !showing.has(plan))
      .map((plan) => ({plan, scope: {item: undefined}})),
  );
  const paths = [
    ...[...fields, ...earlier].map(({keys}) => keys),
    ...editable.map((path) => parsePath(path).keys),
  ];
  const dataModel = surface.settings.sendDataModel ? valueAt(dataModels, [surface.id]) : undefined;
  if (isDeeperThan(dataModel, surface.limits.nesting))
    throw invalid('', 'The data model is nested too deeply.');
  return {
    surface,
    fields,
    dataModel,
    editable: [...new Map(paths.map((keys) => [toPointer(keys), keys])).values()],
  };
}

function check(
  action: A2uiAction,
  mirror: ClientMirror,
  options: Partial<ActionOptions>,
): ValidAction | Fault[] {
  const {surfaceId, sourceComponentId, name, context} = action;
  const surface = mirror.engine.surfaces.get(surfaceId);
  if (!surface) throw invalid('/surfaceId', `There is no surface ${quote(surfaceId)}.`);
  const instances = instancesOf(surface);
  const sources = instances.filter(({plan}) => plan.id === sourceComponentId);
  if (!sources.length)
    throw invalid(
      '/sourceComponentId',
      `The surface does not show a component ${quote(sourceComponentId)}.`,
    );
  const events = [...(sources[0].plan.actions ?? [])].flatMap(([pointer, event]) =>
    'name' in event && event.name === name ? [{pointer, event}] : [],
  );
  if (!events.length)
    throw invalid('/name', `${quote(sourceComponentId)} raises no action ${quote(name)}.`);
  // Some clients leave out a key whose path holds nothing.
  const optional = Object.fromEntries(
    events.flatMap(({event}) => event.context.map(([key]) => [key, 'any' as const])),
  );
  expectFields(context, {optional}, '/context', 'The context');

  const form = formOf(surface, instances, mirror, options);
  const editable = new PathSet(form.editable);
  const all = events.flatMap(({pointer, event}) =>
    sources.flatMap((source) =>
      scopesOf(source, pointer, surface.data.value).map(
        (scope) => new Submission(form, {...source, scope}, event.context, context),
      ),
    ),
  );
  const fitting = all.filter((submission) => submission.fits(editable)).slice(0, MOST_ROWS_TRIED);
  let first: Fault[] | undefined;
  for (const submission of fitting.length ? fitting : [all[0]]) {
    const faults = submission.faults();
    if (!faults.length) return {...action, data: submission.data, unchecked: submission.unchecked};
    first ??= faults;
  }
  return first!;
}

/** `validateAction` for a mirror that is at hand. */
export function checkAction(
  message: unknown,
  mirror: ClientMirror,
  options: Partial<ActionOptions>,
): ActionResult {
  const refuse = (faults: unknown[]): ActionResult => ({
    errors: faults
      .slice(0, MOST_FAULTS)
      .map((fault) => toError(fault, surfaceIdOf(message), 'VALIDATION_FAILED')),
  });
  try {
    const reply = readReply(message);
    if (!('action' in reply))
      throw invalid('', 'The message is an error report, and not an action.');
    const result = check(reply.action, mirror, options);
    return Array.isArray(result) ? refuse(result) : {action: result};
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return refuse([fault]);
  }
}

/**
 * Checks a client's `{action}` message against the surfaces that were sent: that a component there raises it, that
 * what no input changes came back as it was, and that what was entered passes the form's own checks.
 */
export function validateAction(message: unknown, options: ActionOptions): ActionResult {
  return checkAction(message, new ClientMirror(options), options);
}
