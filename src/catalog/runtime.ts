import {parseDateTime} from '../util/dates/date-time.js';
import {equal} from '../util/json.js';
import type {Runtime} from './definition.js';
import {search} from '../pattern/search.js';

const isDateOrTime = (text: string): boolean => parseDateTime(text) !== undefined;

export const runtime: Runtime = {
  equal,
  length: (text) => [...text].length,
  // A catalog's patterns meet text that an agent chose, so they run on our own matcher too.
  pattern: (source) => ({test: (text) => search(source, text), toString: () => source}),
  formats: {
    date: (text) => /^[\d-]{10}$/.test(text) && isDateOrTime(text),
    // Unlike `time` and `date-time`, it asks for neither seconds nor a zone.
    'ISO-8601-date-or-time': isDateOrTime,
  },
};
