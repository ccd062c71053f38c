import {jsonrepair} from 'jsonrepair';
import type {Limits} from '../limits.js';
import {readInput} from './read-input.js';

export const LONGEST_REPAIR = 1_000_000;
/** White space, quotes, commas and escapes. */
const PUNCTUATION = /\\[nrt]|[\s"'`´‘’“”,\\]/g;
const OUTERMOST_BRACKETS = /^\[|\]$/g;
const JSON_START = /^\s*[[{]/;
const LINE_COMMENT = /(^|\s)\/\/.*/g;

/** What a repair must leave alone. */
function substanceOf(json: string): string {
  return json.replace(PUNCTUATION, '').replace(OUTERMOST_BRACKETS, '').toLowerCase();
}

function tryRepair(json: string): string | undefined {
  try {
    return jsonrepair(json);
  } catch {
    return undefined;
  }
}

/**
 * Mends commas, quotes and comments, or gives undefined. jsonrepair would also drop a `...` and
 * invent what a cut text lacks, but such a guess is for the model to make.
 */
export function repairJson(json: string): string | undefined {
  if (json.length > LONGEST_REPAIR) return undefined;
  const repaired = tryRepair(json);
  if (!repaired) return undefined;
  // Two slashes may start a comment, or be part of a string.
  const readings = [json, json.replace(LINE_COMMENT, '')];
  const keepsSubstance = readings.map(substanceOf).includes(substanceOf(repaired));
  return keepsSubstance ? repaired : undefined;
}

/** The messages of a block that does not parse as it stands. Undefined if it cannot be mended. */
export function readMended(json: string, limits: Limits): readonly unknown[] | undefined {
  const repaired = repairJson(json.trim());
  // Mere words are "repaired" into a JSON string.
  return repaired && JSON_START.test(repaired) ? readInput(repaired, limits) : undefined;
}
