import {toText} from '../../util/coerce.js';
import {clone, type JsonObject, setOwn} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {randomId} from '../../util/random-id.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {EventAction} from '../records/plan.js';
import type {Submission} from '../sending/submission.js';
import type {Surface} from '../surface.js';
import {type Press, scopeOf} from './press.js';

const WHOLE_MODEL: readonly Keys[] = [[]];

/** Works out all that an action sends. This happens once, however often it is tried. */
export function resolveAction<View>(
  surface: Surface,
  press: Press<View>,
  event: EventAction,
  evaluator: Evaluator,
): Omit<Submission, 'place'> {
  const scope = scopeOf(press);
  const data = surface.data.value;
  const hide = surface.secrets.hiderFor(surface, data);
  const holdsSecret = (keys: Keys): boolean =>
    hide(valueAt(data, keys), keys) !== valueAt(data, keys);
  const context: JsonObject = {};
  const shareableContext: JsonObject = {};
  for (const [key, expression] of event.context) {
    const readBefore = evaluator.reads?.length;
    const value = clone(evaluator.member(expression, scope)) ?? null;
    const secretPath = evaluator.reads?.slice(readBefore).find(holdsSecret);
    const blanked = secretPath && expression.kind === 'binding' ? hide(value, secretPath) : '';
    setOwn(context, key, value);
    setOwn(shareableContext, key, secretPath ? blanked : value);
  }

  // It shows in the conversation, so an obscured value has no place in it.
  const readBefore = evaluator.reads?.length;
  const said = toText(event.userMessage && evaluator.evaluate(event.userMessage, scope));
  const userMessage = evaluator.reads?.slice(readBefore).some(holdsSecret) ? '' : said;
  const action = {
    name: event.name,
    surfaceId: surface.id,
    sourceComponentId: press.node.id,
    timestamp: new Date().toISOString(),
    context,
    ...(userMessage && {userMessage}),
  };
  const dataModel = surface.settings.sendDataModel ? data : undefined;
  return {
    id: randomId(),
    paths: dataModel === undefined ? (evaluator.reads ?? []) : WHOLE_MODEL,
    values: {action, dataModel},
    shareable: {action: {...action, context: shareableContext}, dataModel: hide(dataModel, [])},
    isUnderWay: false,
    isOutdated: false,
  };
}
