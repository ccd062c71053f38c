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

/** Finds the one kind that a message has, and checks its body. */
export function openEnvelope<Kind extends string>(
  message: JsonObject,
  kinds: Record<Kind, Fields>,
  tolerate: Tolerate,
): [Kind, JsonObject] {
  const names = Object.keys(kinds) as Kind[];
  const keys = Object.keys(message).filter((key) => key !== 'version');
  const found = names.filter((name) => keys.includes(name));
  if (found.length > 1)
    throw invalid(
      '',
      `A message has one kind, but this has ${found.map(quote).join(' and ')}; send each on its own.`,
    );
  const [kind] = found;
  if (!kind)
    throw invalid(
      '',
      `${keys.length ? `${quote(keys[0])} is not a kind of message` : 'The message is empty'}${suggest(keys[0], names)}`,
    );
  for (const key of keys)
    if (key !== kind) tolerate(unknownKey('', 'A message', key, ['version', kind]));
  return [kind, expectFields(message[kind], kinds[kind], '', kind, tolerate)];
}
