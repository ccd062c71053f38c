import {isObject, type Json, type JsonObject} from '../util/json.js';
import {isLongInteger} from '../util/long-integer.js';
import {escapeKey} from '../util/pointer.js';
import {type Fault, invalid, quote, typeOf, withArticle} from './errors.js';
import {lastNameIn} from './slips.js';
import {suggest} from './suggest.js';

/** The JSON type that a key takes, or the list of the strings that it takes. */
type ExpectedType =
  'string' | 'number' | 'boolean' | 'object' | 'array' | 'any' | readonly string[];

/** The keys of one of the protocol's own objects, which no catalog can change. */
export interface Fields {
  readonly required?: Readonly<Record<string, ExpectedType>>;
  readonly optional?: Readonly<Record<string, ExpectedType>>;
  /** Other keys pass. */
  readonly open?: boolean;
}

/** Takes a fault that need not stop the message: strict mode throws it, lenient mode reports it. */
export type Tolerate = (fault: Fault) => void;

export const refuse: Tolerate = (fault) => {
  throw fault;
};

export function wrongType(path: string, expected: string, value: unknown): Fault {
  const name = lastNameIn(path);
  const subject = name ? quote(name) : 'It';
  return invalid(path, `${subject} must be ${expected}, not ${withArticle(typeOf(value))}.`);
}

/** In these faults, `owner` is what the message calls the object at `path`. */
export function unknownKey(
  path: string,
  owner: string,
  key: string,
  known: readonly string[],
): Fault {
  const message = `${owner} has no property ${quote(key)}${suggest(key, known)}`;
  return invalid(`${path}/${escapeKey(key)}`, message);
}

export function missingKey(path: string, owner: string, key: string): Fault {
  return invalid(`${path}/${escapeKey(key)}`, `${owner} needs ${quote(key)}.`);
}

function hasType(value: Json, type: ExpectedType): boolean {
  if (type === 'number' && isLongInteger(value)) return true;
  if (typeof type === 'string') return type === 'any' || type === typeOf(value);
  return typeof value === 'string' && type.includes(value);
}

function wrongTypeAt(path: string, key: string, type: ExpectedType, value: Json): Fault {
  const expected =
    typeof type === 'string' ? withArticle(type) : `one of ${type.map(quote).join(', ')}`;
  return wrongType(`${path}/${escapeKey(key)}`, expected, value);
}

/** Checks an object against its fields. A tolerated key is left out of the result. */
export function expectFields(
  value: unknown,
  fields: Fields,
  path: string,
  owner: string,
  tolerate = refuse,
): JsonObject {
  if (!isObject(value)) {
    throw invalid(path, `${owner} must be an object, not ${withArticle(typeOf(value))}.`);
  }
  const {required = {}, optional = {}} = fields;
  let kept = value;
  for (const key in value) {
    const member = value[key];
    if (Object.hasOwn(required, key)) {
      if (hasType(member, required[key])) continue;
      throw wrongTypeAt(path, key, required[key], member);
    }
    if (Object.hasOwn(optional, key)) {
      if (hasType(member, optional[key])) continue;
      tolerate(wrongTypeAt(path, key, optional[key], member));
    } else {
      if (fields.open) continue;
      tolerate(unknownKey(path, owner, key, Object.keys({...required, ...optional})));
    }
    // Only an object that loses a key is copied.
    if (kept === value) kept = {...value};
    delete kept[key];
  }
  for (const key in required) {
    if (value[key] === undefined) throw missingKey(path, owner, key);
  }
  return kept;
}
