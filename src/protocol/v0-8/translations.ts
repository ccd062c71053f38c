import type {JsonObject} from '../../util/json.js';
import type {Translation} from './translate-record.js';

/**
 * The engine holds a v0.8 record as its v0.9 twin. This leads from the twin back to the record as
 * the agent wrote it.
 */
export const translations = new WeakMap<JsonObject, Translation>();
