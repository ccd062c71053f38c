import {isObject, type JsonObject} from '../../util/json.js';
import type {Syntax} from '../syntax.js';

const BINDING_KEYS = ['path'];
const CALL_KEYS = ['call', 'args', 'returnType'];

/** An object with other keys beside these is data that happens to have a `path` or a `call`. */
function hasOnly(value: JsonObject, keys: readonly string[]): boolean {
  for (const key in value) {
    if (!keys.includes(key)) return false;
  }
  return true;
}

export const syntax: Syntax = {
  keys: {path: 'path', call: 'call', accessibility: 'accessibility'},
  call: {required: {call: 'string'}, optional: {args: 'object', returnType: 'string'}},
  check: {required: {condition: 'any', message: 'string'}},
  event: {required: {name: 'string'}, optional: {context: 'object'}},
  accessibility: {
    fields: {optional: {label: 'any', description: 'any'}, open: true},
    types: {label: 'string', description: 'string'},
  },
  builtIns: new Map(),
  hasObjectValues: false,
  roleOf: (key) => (key === 'checks' || key === 'accessibility' ? key : undefined),
  catalogKey: () => undefined,
  dataKey: (key) => key,
  isBinding: (value): value is JsonObject =>
    isObject(value) && typeof value.path === 'string' && hasOnly(value, BINDING_KEYS),
  isCall: (value): value is JsonObject =>
    isObject(value) && typeof value.call === 'string' && hasOnly(value, CALL_KEYS),
};
