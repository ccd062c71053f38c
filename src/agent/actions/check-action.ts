import {surfaceIdOf} from '../../protocol/envelope.js';
import {Fault, invalid, quote, toError} from '../../protocol/errors.js';
import {expectFields} from '../../protocol/fields.js';
import type {A2uiAction} from '../../protocol/messages.js';
import type {JsonObject} from '../../util/json.js';
import type {ClientMirror} from '../validation/client-mirror.js';
import {instancesOf} from '../validation/instances.js';
import {PathSet} from '../validation/path-set.js';
import type {ActionResult} from './action-result.js';
import {type ActionSource, findSources, scopesOf} from './action-sources.js';
import {CONTEXT_POINTER, contextValuesOf} from './context-values.js';
import {type Form, formOf, type FormOptions} from './form.js';
import {readReply} from './read-reply.js';
import {Submission, type Verdict} from './submission.js';

const MOST_ROWS_TRIED = 50;
const MOST_FAULTS = 20;

/** Every key is optional, because some clients leave out one whose path holds nothing. */
function expectDeclaredKeys(context: JsonObject, sources: readonly ActionSource[]): void {
  const keys = sources.flatMap(({declared}) => declared.context.map(([key]) => key));
  const optional = Object.fromEntries(keys.map((key) => [key, 'any' as const]));
  expectFields(context, {optional}, CONTEXT_POINTER, 'The context');
}

/** An action does not say which row raised it, so there is a submission for each. */
function submissionsOf(source: ActionSource, context: JsonObject, form: Form): Submission[] {
  const {actionKey, declared, instances} = source;
  return instances.flatMap((instance) =>
    scopesOf(instance, actionKey, form.surface.data.value).map((scope) => {
      const values = contextValuesOf(declared.context, context, scope);
      return new Submission(form, {plan: instance.plan, scope}, values);
    }),
  );
}

/** The verdict on the first submission that passes, or else on the likeliest. */
function judgeRows(submissions: readonly Submission[], form: Form): Verdict {
  const editable = new PathSet(form.editable);
  const fitting = submissions.filter((submission) => submission.fitsRow(editable));
  const [likeliest = submissions[0], ...others] = fitting.slice(0, MOST_ROWS_TRIED);
  const first = likeliest.judge();
  if (!first.faults.length) return first;
  for (const submission of others) {
    const verdict = submission.judge();
    if (!verdict.faults.length) return verdict;
  }
  return first;
}

/** Throws a `Fault` if nothing on the surface could have raised the action. */
function judgeAction(action: A2uiAction, mirror: ClientMirror, options: FormOptions): Verdict {
  const {surfaceId, context} = action;
  const surface = mirror.engine.surfaces.get(surfaceId);
  if (!surface) throw invalid('/surfaceId', `There is no surface ${quote(surfaceId)}.`);
  const instances = instancesOf(surface);
  const sources = findSources(action, instances);
  expectDeclaredKeys(context, sources);
  const form = formOf({surface, instances, past: mirror.pastOf(surface)}, options);
  const submissions = sources.flatMap((source) => submissionsOf(source, context, form));
  return judgeRows(submissions, form);
}

function refusal(faults: readonly Fault[], message: unknown): ActionResult {
  const surfaceId = surfaceIdOf(message);
  const told = faults.slice(0, MOST_FAULTS);
  return {errors: told.map((fault) => toError(fault, surfaceId, 'VALIDATION_FAILED'))};
}

/** `validateAction` for a mirror that is at hand. */
export function checkAction(
  message: unknown,
  mirror: ClientMirror,
  options: FormOptions,
): ActionResult {
  try {
    const reply = readReply(message);
    if (!('action' in reply)) {
      throw invalid('', 'The message is an error report, and not an action.');
    }
    const {faults, data, unchecked} = judgeAction(reply.action, mirror, options);
    return faults.length ? refusal(faults, message) : {action: {...reply.action, data, unchecked}};
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return refusal([fault], message);
  }
}
