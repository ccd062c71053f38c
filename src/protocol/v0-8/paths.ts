import {type Keys, parsePath} from '../../util/pointer.js';

/** Reads a pointer, with or without its first slash, or the older `a.b[0]`. */
export function readPath(text: string): Keys {
  const {keys} = parsePath(text);
  if (text.startsWith('/') || text.startsWith('./')) return keys;
  return keys.flatMap((key) => key.split(/[.[\]]/).filter(Boolean));
}
