import {causeOf, quote} from '../../protocol/errors.js';
import {
  clone,
  equal,
  isContainer,
  type Json,
  type JsonObject,
  setOwn,
  type Value,
} from '../../util/json.js';
import {type Keys, parsePath, valueAt} from '../../util/pointer.js';
import {stringAt} from '../wire.js';

/** The keys lead into an object that holds the document, so that even its root has a parent. */
function keysAt(step: JsonObject, name: 'path' | 'from'): Keys {
  return ['document', ...parsePath(stringAt(step, name) ?? '').keys];
}

/** `-` stands for the end of an array. */
function indexIn(array: Json[], key: string): number {
  return key === '-' ? array.length : Number(key);
}

/** Changes a document step by step. Each method returns whether the step fits the document. */
class Patcher {
  readonly holder: JsonObject;
  /** Copies can double a document with each step, so their total size is bounded. */
  #copyBudget: number;

  constructor(document: Json, mostCopied: number) {
    this.holder = {document};
    this.#copyBudget = mostCopied;
  }

  apply(step: JsonObject): boolean {
    const {op} = step;
    const path = keysAt(step, 'path');
    if (op === 'remove') return this.#remove(path);

    const from = keysAt(step, 'from');
    const value = op === 'move' || op === 'copy' ? valueAt(this.holder, from) : step.value;
    if (value === undefined) return false;
    switch (op) {
      case 'add':
        return this.#add(path, value);
      case 'replace':
        return this.#replace(path, value);
      case 'move':
        return this.#remove(from) && this.#add(path, value);
      case 'copy':
        this.#copyBudget -= JSON.stringify(value).length;
        return this.#copyBudget >= 0 && this.#add(path, value);
      case 'test':
        return equal(valueAt(this.holder, path), value);
      default:
        return false;
    }
  }

  #add(keys: Keys, value: Json): boolean {
    const {parent, key} = this.#locate(keys);
    if (!isContainer(parent)) return false;
    if (Array.isArray(parent)) parent.splice(indexIn(parent, key), 0, clone(value));
    else setOwn(parent, key, clone(value));
    return true;
  }

  #replace(keys: Keys, value: Json): boolean {
    const {parent, key, exists} = this.#locate(keys);
    if (!isContainer(parent) || !exists) return false;
    if (Array.isArray(parent)) parent[Number(key)] = value;
    else setOwn(parent, key, value);
    return true;
  }

  #remove(keys: Keys): boolean {
    const {parent, key, exists} = this.#locate(keys);
    if (!isContainer(parent) || !exists) return false;
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
    return true;
  }

  #locate(keys: Keys): {parent: Value; key: string; exists: boolean} {
    const parent = valueAt(this.holder, keys.slice(0, -1));
    const key = keys[keys.length - 1];
    return {parent, key, exists: valueAt(parent, [key]) !== undefined};
  }
}

/**
 * A copy of `document` with an RFC 6902 patch applied. It throws if the patch does not fit, or
 * copies more than `mostCopied` characters.
 */
export function applyPatch(
  document: Value,
  patch: readonly JsonObject[],
  mostCopied: number,
): Value {
  const patcher = new Patcher(clone(document) ?? {}, mostCopied);
  for (const step of patch) {
    const fits = patcher.apply(step);
    if (!fits) throw new Error(`The patch cannot ${quote(step.op)} at ${quote(step.path)}.`);
  }
  return patcher.holder.document;
}

/** The answer is worth more than a patch, so one that does not fit is skipped, as `@ag-ui/client` does. */
export function patchIfItFits(
  document: Value,
  patch: readonly JsonObject[],
  mostCopied: number,
): Value {
  try {
    return applyPatch(document, patch, mostCopied);
  } catch (error) {
    console.warn(`An AG-UI delta was skipped. ${causeOf(error)}`);
    return document;
  }
}
