import {invalid, quote} from './errors.js';
import {expectFields, type Fields, type Tolerate, unknownKey} from './fields.js';
import {getOwn, isObject, type JsonObject, type Value} from '../util/json.js';
import {moveDown, type OnRepair, withoutNulls} from './slips.js';
import {suggest} from './suggest.js';

/** The id of the surface that a message of any version is about, or `''`. */
export function surfaceIdOf(message: unknown): string {
  if (!isObject(message)) return '';
  for (const key in message) {
    const id = getOwn(message[key], 'surfaceId');
    if (typeof id === 'string') return id;
  }
  // It may stand one level too high.
  return typeof message.surfaceId === 'string' ? message.surfaceId : '';
}

/** For a record or a body that stands where a message should. */
function describeMissingEnvelope(message: JsonObject, kinds: string[]): string | undefined {
  const named = kinds.find((kind) => Object.values(message).includes(kind));
  if (named) return `The envelope is missing: the kind is a key, as in {"${named}": {...}}.`;
  const update = kinds.find((kind) => kind === 'updateComponents' || kind === 'surfaceUpdate');
  if (!update || !('component' in message)) return undefined;
  return `The envelope is missing: a component goes in {"${update}": {"surfaceId": ..., "components": [...]}}.`;
}

/** The one of `keys` that names a kind of message. */
function findKind<Kind extends string>(message: JsonObject, keys: string[], kinds: Kind[]): Kind {
  const found = kinds.filter((kind) => keys.includes(kind));
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const names = found.map(quote).join(' and ');
    throw invalid('', `A message has one kind, but this has ${names}; send each on its own.`);
  }
  const [firstKey] = keys;
  const problem = keys.length
    ? `${quote(firstKey)} is not a kind of message`
    : 'The message is empty';
  throw invalid('', describeMissingEnvelope(message, kinds) ?? problem + suggest(firstKey, kinds));
}

/** Takes nulls out of a message, and moves keys down into its body. It changes the message. */
function repairEnvelope(
  message: JsonObject,
  kinds: Record<string, Fields>,
  onRepair: OnRepair,
): void {
  let repaired = withoutNulls(message, '', (_, words) => onRepair('', words));
  const kind = Object.keys(kinds).find((each) => isObject(repaired[each]));
  if (!kind) return;
  const {required, optional} = kinds[kind];
  const typeOf = (key: string): Value => getOwn(required, key) ?? getOwn(optional, key);
  repaired = moveDown(repaired, kind, (key) => typeOf(key) !== undefined, '', onRepair);
  const body = withoutNulls(
    repaired[kind] as JsonObject,
    '',
    onRepair,
    (key) => typeOf(key) === 'any',
  );
  for (const key in message) if (!Object.hasOwn(repaired, key)) delete message[key];
  message[kind] = body;
}

/** Finds the one kind that a message has, and checks its body. */
export function openEnvelope<Kind extends string>(
  message: JsonObject,
  kinds: Record<Kind, Fields>,
  tolerate: Tolerate,
  onRepair?: OnRepair,
): [kind: Kind, body: JsonObject] {
  if (onRepair) repairEnvelope(message, kinds, onRepair);
  const keys = Object.keys(message).filter((key) => key !== 'version');
  const kind = findKind(message, keys, Object.keys(kinds) as Kind[]);
  for (const key of keys) {
    if (key !== kind) tolerate(unknownKey('', 'A message', key, ['version', kind]));
  }
  const body = expectFields(message[kind], kinds[kind], '', kind, tolerate);
  return [kind, body];
}
