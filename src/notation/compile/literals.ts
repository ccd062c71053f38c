// Fits a literal to the type of its place, where that has one meaning.
import {type Slot, takesOnly} from '../../engine/repair/slot.js';
import {replaceWord} from '../../engine/repair/words.js';
import {toNumber} from '../../util/coerce.js';
import type {Json} from '../../util/json.js';
import type {Place} from '../syntax/nodes.js';
import type {Compilation} from './compilation.js';

const BOOLEAN_TEXT = /^(true|false)$/i;

/** It takes text and nothing that is computed, as a pattern does. */
export function isStaticText(slot: Slot): boolean {
  return !slot.shape.type && !slot.schema.words.length && takesOnly('string', slot);
}

export function fitLiteral(
  value: string | number | boolean,
  slot: Slot,
  at: Place,
  compilation: Compilation,
): Json {
  const {words} = slot.schema;
  if (typeof value !== 'string') {
    return !words.length && takesOnly('string', slot) ? String(value) : value;
  }
  if (words.length) {
    const replacement = replaceWord(value, slot);
    if (replacement) compilation.mend(at, replacement.message);
    return replacement?.value ?? value;
  }
  let meant: Json | undefined;
  if (takesOnly('number', slot)) meant = toNumber(value);
  if (takesOnly('boolean', slot) && BOOLEAN_TEXT.test(value)) meant = /true/i.test(value);
  if (meant === undefined) return value;
  compilation.mend(at, `Read "${value}" as ${String(meant)}.`);
  return meant;
}
