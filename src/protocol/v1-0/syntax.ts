import type {Syntax} from '../dialect.js';
import {invalid, quote} from '../errors.js';
import {expectFields} from '../fields.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';

/** The wire format of 1.0 is still moving, so each name that it has changed stands here and nowhere else. */
export const KEYS = {
  version: '1.0',
  path: '@path',
  call: '@call',
  checks: '@checks',
  accessibility: '@accessibility',
  catalogId: '@catalogId',
  metadata: '@metadata',
  capabilities: 'a2uiRendererCapabilities',
  dataModel: 'a2uiRendererDataModel',
} as const;

/** Each may also be written under its bare name, unless the component has a prop of that name. */
const RECORD_KEYS = ['checks', 'accessibility', 'catalogId', 'metadata'] as const;

export function checkMetadata(metadata: Json, pointer: string): void {
  const {extensions = {}} = expectFields(
    metadata,
    {optional: {extensions: 'object'}},
    pointer,
    'Metadata',
  );
  const wrong = Object.keys(extensions!).find(
    (key) => !/^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(key),
  );
  if (wrong !== undefined)
    throw invalid(
      `${pointer}/extensions/${escapeKey(wrong)}`,
      `The extension key ${quote(wrong)} must be an identifier: letters, digits and "_".`,
    );
}

export const syntax: Syntax = {
  keys: KEYS,
  call: {required: {[KEYS.call]: 'string'}, optional: {args: 'object', catalogId: 'string'}},
  check: {required: {condition: 'object'}, optional: {message: 'string'}},
  event: {required: {name: 'string'}, optional: {context: 'object', userMessage: 'any'}},
  accessibility: {
    optional: {
      label: 'any',
      description: 'any',
      live: ['off', 'polite', 'assertive'],
      hidden: 'any',
    },
  },
  hasIndex: true,
  hasObjectValues: true,
  isBinding: (value): value is JsonObject =>
    isObject(value) && typeof value[KEYS.path] === 'string' && Object.keys(value).length === 1,
  isCall: (value): value is JsonObject => isObject(value) && typeof value[KEYS.call] === 'string',

  roleOf(key, record, props) {
    const name = RECORD_KEYS.find(
      (bare) => key === KEYS[bare] || (key === bare && !Object.hasOwn(props, bare)),
    );
    if (name && key === name && KEYS[name] in record)
      throw invalid(`/${key}`, `Give ${quote(KEYS[name])} or ${quote(name)}, not both.`);
    if (name === 'metadata') checkMetadata(record[key], `/${key}`);
    return name === 'metadata' || name === 'catalogId' ? 'none' : name;
  },

  catalogKey: (record, declares) =>
    KEYS.catalogId in record
      ? KEYS.catalogId
      : 'catalogId' in record && !declares('catalogId')
        ? 'catalogId'
        : undefined,

  dataKey(key, pointer) {
    if (!key.startsWith('@')) return key;
    if (key.startsWith('@@')) return key.slice(1);
    const cause =
      key === KEYS.path || key === KEYS.call
        ? 'must be a string, and a binding has no other key'
        : `is reserved; write ${quote(`@${key}`)} for data`;
    throw invalid(`${pointer}/${escapeKey(key)}`, `${quote(key)} ${cause}.`);
  },
};
