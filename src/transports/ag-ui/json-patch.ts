import {quote} from '../../protocol/errors.js';
import {
  clone,
  equal,
  isContainer,
  type Json,
  type JsonObject,
  setOwn,
  type Value,
} from '../../util/json.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import {stringAt} from '../wire.js';

/** A copy of `document` with an RFC 6902 patch applied. Throws if the patch does not fit, or grows it past `mostCopied` characters. */
export function applyPatch(
  document: Value,
  patch: readonly JsonObject[],
  mostCopied: number,
): Value {
  const root: JsonObject = {document: clone(document) ?? {}};
  let copied = 0;
  const keysOf = (step: JsonObject, name: string): string[] => [
    'document',
    ...parsePath(stringAt(step, name) ?? '').keys,
  ];
  const misfit = ({op, path}: JsonObject): Error =>
    new Error(`The patch cannot ${quote(op)} at ${quote(path)}.`);

  const change = (step: JsonObject, keys: string[], removed: 0 | 1, added: Json[]): void => {
    const [parent, key] = [valueAt(root, keys.slice(0, -1)), keys.at(-1)!];
    if (!isContainer(parent) || (removed && valueAt(root, keys) === undefined)) throw misfit(step);
    if (Array.isArray(parent))
      parent.splice(key === '-' ? parent.length : Number(key), removed, ...added);
    else if (added.length) setOwn(parent, key, added[0]);
    else Reflect.deleteProperty(parent, key);
  };

  for (const step of patch) {
    const {op} = step;
    const keys = keysOf(step, 'path');
    const value = op === 'move' || op === 'copy' ? valueAt(root, keysOf(step, 'from')) : step.value;
    if (op === 'remove') change(step, keys, 1, []);
    else if (
      value === undefined ||
      (op === 'copy' && (copied += JSON.stringify(value).length) > mostCopied)
    )
      throw misfit(step);
    else if (op === 'replace') change(step, keys, 1, [value]);
    else if (op === 'add' || op === 'copy' || op === 'move') {
      if (op === 'move') change(step, keysOf(step, 'from'), 1, []);
      change(step, keys, 0, [clone(value)]);
    } else if (op !== 'test' || !equal(valueAt(root, keys), value)) throw misfit(step);
  }
  return root.document;
}
