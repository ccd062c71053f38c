import {toNumber} from '../../util/coerce.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import {Fault, invalid, quote} from '../errors.js';
import {expectFields} from '../fields.js';
import type {BuiltInFunction, Syntax} from '../syntax.js';

/** The wire format of 1.0 is still moving, so each name that it has changed stands only here. */
export const KEYS = {
  version: '1.0',
  path: '@path',
  call: '@call',
  index: '@index',
  checks: '@checks',
  accessibility: '@accessibility',
  catalogId: '@catalogId',
  metadata: '@metadata',
  capabilities: 'a2uiRendererCapabilities',
  dataModel: 'a2uiRendererDataModel',
} as const;

/** Each may also be written under its bare name, unless the component has a prop of that name. */
const RECORD_KEYS = ['checks', 'accessibility', 'catalogId', 'metadata'] as const;
const IDENTIFIER = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;

export function checkMetadata(metadata: Json, pointer: string): void {
  const fields = expectFields(metadata, {optional: {extensions: 'object'}}, pointer, 'Metadata');
  const wrong = Object.keys(fields.extensions ?? {}).find((key) => !IDENTIFIER.test(key));
  if (wrong === undefined) return;
  throw invalid(
    `${pointer}/extensions/${escapeKey(wrong)}`,
    `The extension key ${quote(wrong)} must be an identifier: letters, digits and "_".`,
  );
}

const index: BuiltInFunction = {
  args: {offset: 'number'},
  run({offset}, rowIndex) {
    if (rowIndex !== undefined) return rowIndex + (toNumber(offset) ?? 0);
    throw new Fault('EXPRESSION_FAILED', `${KEYS.index} can be used only inside a template.`);
  },
};

export const syntax: Syntax = {
  keys: KEYS,
  call: {required: {[KEYS.call]: 'string'}, optional: {args: 'object', catalogId: 'string'}},
  check: {required: {condition: 'object'}, optional: {message: 'string'}},
  event: {required: {name: 'string'}, optional: {context: 'object', userMessage: 'any'}},
  accessibility: {
    fields: {
      optional: {
        label: 'any',
        description: 'any',
        live: ['off', 'polite', 'assertive'],
        hidden: 'any',
      },
    },
    types: {label: 'string', description: 'string', live: 'string', hidden: 'boolean'},
  },
  builtIns: new Map([[KEYS.index, index]]),
  hasObjectValues: true,
  isBinding: (value): value is JsonObject =>
    isObject(value) && typeof value[KEYS.path] === 'string' && Object.keys(value).length === 1,
  isCall: (value): value is JsonObject => isObject(value) && typeof value[KEYS.call] === 'string',

  roleOf(key, record, props) {
    const name = RECORD_KEYS.find(
      (bare) => key === KEYS[bare] || (key === bare && !Object.hasOwn(props, bare)),
    );
    if (name === undefined) return undefined;
    if (key === name && KEYS[name] in record) {
      throw invalid(`/${key}`, `Give ${quote(KEYS[name])} or ${quote(name)}, not both.`);
    }
    if (name === 'metadata') checkMetadata(record[key], `/${key}`);
    return name === 'checks' || name === 'accessibility' ? name : 'none';
  },

  catalogKey(record, isProp) {
    if (KEYS.catalogId in record) return KEYS.catalogId;
    return 'catalogId' in record && !isProp('catalogId') ? 'catalogId' : undefined;
  },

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

/** Writes data so that none of its keys is read as a binding or a call. `dataKey` undoes it. */
export function escapeDataKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(escapeDataKeys);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key.replace(/^@/, '@@'), escapeDataKeys(inner)]),
  );
}
