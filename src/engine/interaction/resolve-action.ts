import {toText} from '../../util/coerce.js';
import {clone, type JsonObject, setOwn} from '../../util/json.js';
import {type Keys, toPointer} from '../../util/pointer.js';
import {randomId} from '../../util/random-id.js';
import {absoluteKeys, scopeIn} from '../data/scope.js';
import {withGivenValues, withoutPaths, withoutWithheld} from '../data/withheld-values.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {bindingOf} from '../expressions/expression.js';
import type {EventAction} from '../records/plan.js';
import {secretTestFor} from '../secrets.js';
import type {Submission} from '../sending/submission.js';
import type {Surface} from '../surface.js';
import {type Press, scopeOf} from './press.js';

const WHOLE_MODEL: readonly Keys[] = [[]];

/**
 * Works out all that an action sends. This happens once, however often it is tried. The values at
 * `withheld` are not part of it.
 */
export function resolveAction<View>(
  surface: Surface,
  press: Press<View>,
  event: EventAction,
  {evaluator, withheld}: {evaluator: Evaluator; withheld: readonly Keys[]},
): Omit<Submission, 'place'> {
  const data = withGivenValues(evaluator.root, surface.data.given, withheld);
  evaluator.root = data;
  const pressed = scopeOf(press);
  const scope = withheld.length && !press.item?.length ? scopeIn(data, pressed) : pressed;
  const withheldPointers = new Set(withheld.map(toPointer));
  const hide = surface.secrets.hiderFor(surface, data);
  const holdsSecret = secretTestFor(surface, data);
  const context: JsonObject = {};
  const shareableContext: JsonObject = {};
  for (const [key, expression] of event.context) {
    const path = bindingOf(expression);
    if (path && withheldPointers.has(toPointer(absoluteKeys(path, scope)))) continue;
    const readBefore = evaluator.reads?.length;
    const computed = evaluator.member(expression, scope);
    const value = clone(withoutWithheld(computed, expression, {scope, withheld})) ?? null;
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
  const dataModel = surface.settings.sendDataModel ? withoutPaths(data, withheld) : undefined;
  return {
    id: randomId(),
    paths: dataModel === undefined ? (evaluator.reads ?? []) : WHOLE_MODEL,
    values: {action, dataModel},
    shareable: {action: {...action, context: shareableContext}, dataModel: hide(dataModel, [])},
    isChange: press.isChange,
    isUnderWay: false,
    isOutdated: false,
  };
}
