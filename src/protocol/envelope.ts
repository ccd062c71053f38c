import {invalid, quote} from './errors.js';
import {expectFields, type Fields, type Tolerate, unknownKey} from './fields.js';
import {getOwn, isObject, type JsonObject} from '../util/json.js';
import {suggest} from './suggest.js';

/** The id of the surface that a message of any version is about, or `''`. */
export function surfaceIdOf(message: unknown): string {
  if (!isObject(message)) return '';
  for (const key in message) {
    const id = getOwn(message[key], 'surfaceId');
    if (typeof id === 'string') return id;
  }
  return '';
}

/** The one of `keys` that names a kind of message. */
function findKind<Kind extends string>(keys: string[], kinds: Kind[]): Kind {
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
  throw invalid('', problem + suggest(firstKey, kinds));
}

/** Finds the one kind that a message has, and checks its body. */
export function openEnvelope<Kind extends string>(
  message: JsonObject,
  kinds: Record<Kind, Fields>,
  tolerate: Tolerate,
): [kind: Kind, body: JsonObject] {
  const keys = Object.keys(message).filter((key) => key !== 'version');
  const kind = findKind(keys, Object.keys(kinds) as Kind[]);
  for (const key of keys) {
    if (key !== kind) tolerate(unknownKey('', 'A message', key, ['version', kind]));
  }
  const body = expectFields(message[kind], kinds[kind], '', kind, tolerate);
  return [kind, body];
}
