import {type Keys, parsePath} from '../../util/pointer.js';

const DOT_OR_BRACKET = /[.[\]]/;

/** Reads a pointer, with or without its first slash, or the older `a.b[0]`. */
export function readPath(text: string): Keys {
  const {keys} = parsePath(text);
  const isPlainPointer = text.startsWith('/') || text.startsWith('./');
  if (isPlainPointer) return keys;
  return keys.flatMap((key) => key.split(DOT_OR_BRACKET).filter(Boolean));
}
