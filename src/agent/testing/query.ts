// Which controls a test means by a label and a row.
import {oneLine, wordsOf} from '../../../catalogs/reading/blocks.js';
import type {View} from '../../markdown/view.js';
import {isField, type Offer, type Row} from '../headless/controls.js';

/** The whole of a label, or a pattern in it. */
export type Label = string | RegExp;

export interface Where {
  /**
   * Words that the control's row shows, or that row's number, counted from 1. A list names a row
   * and the rows around it.
   */
  row?: Label | number | readonly Label[];
}

export interface Query extends Where {
  readonly kind: 'field' | 'button';
  readonly label: Label;
}

const IN_A_WORD = /[\p{L}\p{N}]/u;

function matches(text: string, label: Label): boolean {
  const words = oneLine(text);
  return typeof label === 'string' ? words === oneLine(label) : words.search(label) >= 0;
}

export const isOfKind = ({control}: Offer, {kind}: Query): boolean =>
  isField(control) === (kind === 'field');

export function hasLabel(offer: Offer, query: Query): boolean {
  const {label, name} = offer.control;
  const names = name ? [label, name] : [label];
  return isOfKind(offer, query) && names.some((each) => matches(each, query.label));
}

/** Whether one of its texts or cells is just that. */
function showsExactly(views: readonly View[], words: Label): boolean {
  return views.some((item) =>
    typeof item === 'string' ? matches(item, words) : showsExactly(item.children, words),
  );
}

/** "Order 1" is not among the words of "Order 12". */
function showsAmongOthers(views: readonly View[], words: Label): boolean {
  const text = wordsOf(views);
  if (typeof words !== 'string') return matches(text, words);
  const wanted = oneLine(words);
  for (let at = text.indexOf(wanted); wanted && at >= 0; at = text.indexOf(wanted, at + 1)) {
    if (!IN_A_WORD.test(text.charAt(at - 1) + text.charAt(at + wanted.length))) return true;
  }
  return false;
}

/** Many controls share an outer row, which is searched once. */
function rowTest(shows: typeof showsExactly, words: Label): (row: Row) => boolean {
  const known = new Map<Row, boolean>();
  return (row) => {
    const isShown = known.get(row) ?? shows(row.views, words);
    known.set(row, isShown);
    return isShown;
  };
}

/** The best match wins: a whole text before some words of one, in the innermost row that has it. */
function inRowWith(offers: readonly Offer[], words: Label): readonly Offer[] {
  const depth = offers.reduce((most, {rows}) => Math.max(most, rows.length), 0);
  for (const shows of [showsExactly, showsAmongOthers]) {
    const test = rowTest(shows, words);
    for (let level = 0; level < depth; level++) {
      const found = offers.filter(({rows}) => level < rows.length && test(rows[level]));
      if (found.length) return found;
    }
  }
  return [];
}

export function inRow(offers: readonly Offer[], {row}: Where): readonly Offer[] {
  if (row === undefined) return offers;
  if (typeof row !== 'number') return [row].flat().reduce(inRowWith, offers);
  const positionOf = ({rows}: Offer): number | undefined =>
    rows.find(({position}) => position !== undefined)?.position;
  return offers.filter((offer) => positionOf(offer) === row - 1);
}
