import {quote} from '../../protocol/errors.js';
import {nearestChoice, sameWord} from '../../protocol/suggest.js';
import type {Json} from '../../util/json.js';
import type {Slot} from './slot.js';

/** A dot, on the grid of 24 that the specification gives a drawing. */
const DOT = 'M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0z';
const QUESTION_MARK = 'help';
/** An enum with these is the specification's list of icons, which many catalogs copy. */
const STANDARD_ICONS = [QUESTION_MARK, 'accountCircle'];

export interface Replacement {
  readonly value: Json;
  readonly message: string;
  /** It is a neutral icon, which no longer says what was meant. */
  readonly isNeutral?: boolean;
}

/** What stands in for a word that its enum lacks: its right spelling, or else a neutral icon. */
export function replaceWord(word: string, slot: Slot, mayDraw = true): Replacement | undefined {
  const {words} = slot.schema;
  if (!words.length || words.includes(word) || slot.schema.takesOtherWords) return undefined;
  const meant = sameWord(word, words);
  if (meant) return {value: meant, message: `Read ${quote(word)} as ${quote(meant)}.`};

  const draws = mayDraw && slot.shape.props?.svgPath !== undefined;
  if (!draws && !STANDARD_ICONS.every((name) => words.includes(name))) return undefined;
  const nearest = nearestChoice(word, words);
  const hint = nearest === undefined ? '.' : `; the nearest is ${quote(nearest)}.`;
  const shown = draws ? 'a dot' : quote(QUESTION_MARK);
  return {
    value: draws ? {svgPath: DOT} : QUESTION_MARK,
    message: `Put ${shown} in the place of the unknown icon ${quote(word)}${hint}`,
    isNeutral: true,
  };
}
