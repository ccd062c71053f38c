import {type Fault, invalid, quote, typeOf, withArticle} from './errors.js';
import {isObject, type JsonObject} from '../util/json.js';
import {escapeKey} from '../util/pointer.js';
import {suggest} from './suggest.js';

export type FieldType =
  'string' | 'number' | 'boolean' | 'object' | 'array' | 'any' | readonly string[];

/** The keys of one of the protocol's own objects, which no catalog can change. */
export interface Fields {
  readonly required?: Readonly<Record<string, FieldType>>;
  readonly optional?: Readonly<Record<string, FieldType>>;
  /** Other keys pass. */
  readonly open?: boolean;
}

/** Takes a fault that need not stop the message: strict mode throws it, lenient mode reports it. */
export type Tolerate = (fault: Fault) => void;

export const refuse: Tolerate = (fault) => {
  throw fault;
};

export function wrongType(path: string, expected: string, value: unknown): Fault {
  const name = /[^/]*(\/\d+)*$/.exec(path)![0];
  return invalid(
    path,
    `${name ? quote(name) : 'It'} must be ${expected}, not ${withArticle(typeOf(value))}.`,
  );
}

export function unknownKey(
  path: string,
  owner: string,
  key: string,
  known: readonly string[],
): Fault {
  return invalid(
    `${path}/${escapeKey(key)}`,
    `${owner} has no property ${quote(key)}${suggest(key, known)}`,
  );
}

export function missingKey(path: string, owner: string, key: string): Fault {
  return invalid(`${path}/${escapeKey(key)}`, `${owner} needs ${quote(key)}.`);
}

/** Checks an object against its fields. A tolerated key is left out of the result. */
export function expectFields(
  value: unknown,
  fields: Fields,
  path: string,
  owner: string,
  tolerate = refuse,
): JsonObject {
  if (!isObject(value))
    throw invalid(path, `${owner} must be an object, not ${withArticle(typeOf(value))}.`);
  const {required = {}, optional = {}} = fields;
  let kept = value;
  for (const key in value) {
    const isRequired = Object.hasOwn(required, key);
    const type = isRequired
      ? required[key]
      : Object.hasOwn(optional, key)
        ? optional[key]
        : undefined;
    if (
      typeof type === 'object'
        ? type.includes(value[key] as string)
        : type
          ? type === 'any' || type === typeOf(value[key])
          : fields.open
    )
      continue;
    (isRequired ? refuse : tolerate)(
      type
        ? wrongType(
            `${path}/${escapeKey(key)}`,
            typeof type === 'object' ? `one of ${type.map(quote).join(', ')}` : withArticle(type),
            value[key],
          )
        : unknownKey(path, owner, key, Object.keys({...required, ...optional})),
    );
    if (kept === value) kept = {...value};
    delete kept[key];
  }
  for (const key in required) if (value[key] === undefined) throw missingKey(path, owner, key);
  return kept;
}
