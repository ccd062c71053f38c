import {surfaceIdOf} from '../../protocol/envelope.js';
import {Fault, invalid, quote, toError} from '../../protocol/errors.js';
import {expectFields} from '../../protocol/fields.js';
import type {A2uiAction} from '../../protocol/messages.js';
import {SECOND} from '../../util/dates/units.js';
import type {JsonObject} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';
import type {ClientMirror} from '../validation/client-mirror.js';
import {scopesOf} from '../validation/action-scopes.js';
import {isChangeAction} from '../validation/expressions.js';
import {instancesOf} from '../validation/instances.js';
import {PathSet} from '../validation/path-set.js';
import type {ActionResult, ValidAction} from './action-result.js';
import {type ActionSource, findSources} from './action-sources.js';
import {CheckRunner} from './check-runner.js';
import {CONTEXT_POINTER, contextValuesOf} from './context-values.js';
import {type Form, formOf, type FormOptions} from './form.js';
import {readReply} from './read-reply.js';
import {Submission, type Verdict} from './submission.js';

// A forged action fails in every row, and may be slow to fail, so the search has a deadline.
// These are milliseconds, and several times what an honest action needs.
const SEARCH_TIME = 2 * SECOND;
const SEARCH_TIME_PER_ROW = 1;
const MOST_FAULTS = 20;

interface Judged extends Verdict {
  readonly submission: Submission;
}

/** Every key is optional, because some clients leave out one whose path holds nothing. */
function expectDeclaredKeys(context: JsonObject, sources: readonly ActionSource[]): void {
  const keys = sources.flatMap(({declared}) => declared.context.map(([key]) => key));
  const optional = Object.fromEntries(keys.map((key) => [key, 'any' as const]));
  expectFields(context, {optional}, CONTEXT_POINTER, 'The context');
}

/** An action does not say which row raised it, so there is a submission for each. */
function submissionsOf(source: ActionSource, context: JsonObject, form: Form): Submission[] {
  const {actionKey, declared, instances} = source;
  const evaluator = new CheckRunner(form.surface);
  const isUndecided = (keys: Keys): boolean => form.editableIndex.overlapping(keys).length > 0;
  const isChange = isChangeAction(instances[0].plan, actionKey);
  return instances.flatMap((instance) =>
    scopesOf(instance, actionKey, {evaluator, surface: form.surface, isUndecided}).map((scope) => {
      const values = contextValuesOf(declared.context, context, scope);
      return new Submission(form, {instance, scope, isChange}, values);
    }),
  );
}

/** The verdict on the first submission that passes, or else on the likeliest. */
function judgeRows(submissions: readonly Submission[], form: Form): Judged {
  const editable = new PathSet(form.editable);
  const fitting = submissions.filter((submission) => submission.fitsRow(editable));
  const likeliest = fitting.find((each) => each.matchesRow()) ?? fitting[0] ?? submissions[0];
  const first = {...likeliest.judge(), submission: likeliest};
  if (!first.faults.length) return first;

  const deadline = performance.now() + SEARCH_TIME + SEARCH_TIME_PER_ROW * fitting.length;
  for (const submission of fitting) {
    if (performance.now() > deadline) break;
    if (submission === likeliest || !submission.passesInRow()) continue;
    const verdict = submission.judge();
    if (!verdict.faults.length) return {...verdict, submission};
  }
  return first;
}

/** Throws a `Fault` if nothing on the surface could have raised the action. */
function judgeAction(action: A2uiAction, mirror: ClientMirror, options: FormOptions): Judged {
  const {surfaceId, context} = action;
  const surface = mirror.engine.surfaces.get(surfaceId);
  if (!surface) throw invalid('/surfaceId', `There is no surface ${quote(surfaceId)}.`);
  const instances = instancesOf(surface);
  const sources = findSources(action, instances);
  expectDeclaredKeys(context, sources);
  const form = formOf({surface, instances, past: mirror.pastOf(surface)}, options);
  const submissions = sources.flatMap((source) => submissionsOf(source, context, form));
  if (!submissions.length) {
    throw invalid('/sourceComponentId', 'The component has no item to act on.');
  }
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
    const {faults, data, unchecked, submission} = judgeAction(reply.action, mirror, options);
    if (faults.length) return refusal(faults, message);
    const context = submission.withOwnWording(reply.action.context);
    const action: ValidAction = {...reply.action, context, data, unchecked};
    const secrets = submission.secrets();
    if (secrets.length) action.secrets = secrets;
    return {action};
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return refusal([fault], message);
  }
}
