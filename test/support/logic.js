// Short ways to write the extended catalog's logic.
import {bind, invoke, surfaceOf} from './messages.js';

export const EXTENDED_ID = 'https://a2ui-surface.dev/catalogs/extended/v1';

export const logicSurface = (records, data, options) =>
  surfaceOf(records, data, {catalogId: EXTENDED_ID, ...options});

export const operate = (name, a, b) => invoke(name, {a, b});
export const filter = (list, where) => invoke('filter', {list, where});
export const sort = (list, by, descending = false) => invoke('sort', {list, by, descending});
export const search = (path) => invoke('contains', {listOrText: bind(path), value: bind('/query')});
export const set = (path, value) => ({functionCall: invoke('set', {target: bind(path), value})});
export const required = (path) => [
  {condition: invoke('required', {value: bind(path)}), message: ''},
];
