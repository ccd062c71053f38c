import {search} from '../pattern/search.js';
import {parseDateTime} from '../util/dates/date-time.js';
import {equal} from '../util/json.js';
import type {Runtime} from './definition.js';

/** Ten digits and hyphens, as in `2027-01-31`. */
const DATE_ONLY = /^[\d-]{10}$/;

const isDateOrTime = (text: string): boolean => parseDateTime(text) !== undefined;

/** What validators call. Catalogs that were compiled long ago rely on each of these names. */
export const runtime: Runtime = {
  equal,
  // JSON Schema counts code points.
  length: (text) => [...text].length,
  // An agent chooses the text, so a pattern runs on our own matcher, whose cost is bounded.
  // ajv tells patterns apart by `toString`.
  pattern: (source) => ({test: (text) => search(source, text), toString: () => source}),
  formats: {
    date: (text) => DATE_ONLY.test(text) && isDateOrTime(text),
    // Unlike `time` and `date-time`, it asks for neither seconds nor a zone.
    'ISO-8601-date-or-time': isDateOrTime,
  },
};
