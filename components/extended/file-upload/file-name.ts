import {toText} from '../../../src/util/coerce.js';
import {getOwn, type Json} from '../../../src/util/json.js';

const LONGEST_NAME = 255;
const QUERY_AND_FRAGMENT = /[?#].*/s;

/** The last segment of an address, or an object's `name`. */
function nameOf(reference: Json): string {
  if (typeof reference !== 'string') return toText(getOwn(reference, 'name'));
  const path = reference.replace(QUERY_AND_FRAGMENT, '');
  return path.slice(path.lastIndexOf('/') + 1);
}

export function fileNameOf(reference: Json): string {
  return nameOf(reference).slice(0, LONGEST_NAME);
}
