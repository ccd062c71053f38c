// Fits a literal to the type of its place, where that has one meaning.
import {toNumber} from '../../util/coerce.js';
import type {Json} from '../../util/json.js';
import type {Parameter} from '../signature.js';
import type {Place} from '../syntax/nodes.js';
import type {Compilation} from './compilation.js';

/** The place of a value. */
export type Slot = Pick<Parameter, 'shape' | 'schema'>;

const BOOLEAN_TEXT = /^(true|false)$/i;

function plainTypesOf({shape, schema}: Slot): string[] {
  const types = shape.type ? [shape.type] : schema.types;
  return types.map((type) => (type === 'integer' ? 'number' : type));
}

export function takesOnly(type: string, slot: Slot): boolean {
  const types = plainTypesOf(slot);
  return types.length > 0 && types.every((each) => each === type);
}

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
  if (words.length) return compilation.spelling(value, words, at) ?? value;
  let meant: Json | undefined;
  if (takesOnly('number', slot)) meant = toNumber(value);
  if (takesOnly('boolean', slot) && BOOLEAN_TEXT.test(value)) meant = /true/i.test(value);
  if (meant === undefined) return value;
  compilation.mend(at, `Read "${value}" as ${String(meant)}.`);
  return meant;
}
