// Why a query does not name one control.
import {wordsOf} from '../../../catalogs/reading/blocks.js';
import type {Controls, Offer} from '../headless/controls.js';
import {hasLabel, isOfKind, type Query} from './query.js';

const MOST_LISTED = 20;
const LONGEST_ROW = 80;

function spell(given: Query['row']): string {
  if (Array.isArray(given)) return given.map(spell).join(', ');
  return typeof given === 'string' ? JSON.stringify(given) : String(given);
}

export function nameOf({kind, label, row}: Query): string {
  return `${kind} ${spell(label)}${row === undefined ? '' : ` in the row ${spell(row)}`}`;
}

function list(items: readonly string[]): string {
  const more = items.length > MOST_LISTED ? [`… and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].map((item) => `\n- ${item}`).join('');
}

function listPlaces(offers: readonly Offer[]): string {
  const describe = ({control, node, rows: [row]}: Offer, index: number): string => {
    if (index >= MOST_LISTED) return '';
    const label = spell(control.label);
    if (!row) return `${label} (component ${spell(node.id)})`;
    return `${label} in the row ${spell(wordsOf(row.views).slice(0, LONGEST_ROW))}`;
  };
  return list(offers.map(describe));
}

export function whyAmbiguous(query: Query, found: readonly Offer[]): string {
  return `There is more than one ${nameOf(query)}. Say which with {row}:${listPlaces(found)}`;
}

/** `onPaper` has the controls of every panel, open or not. */
export function whyMissing(query: Query, shown: Controls, onPaper: Controls): string {
  const start = `There is no ${nameOf(query)}.`;
  const isNamed = (offer: Offer): boolean => hasLabel(offer, query);
  const elsewhere = shown.inReach.filter(isNamed);
  if (elsewhere.length) return `${start} There is:${listPlaces(elsewhere)}`;

  let hint = '';
  if (shown.offers.some(isNamed)) hint = ' It is behind an open dialog.';
  else if (onPaper.offers.some(isNamed)) {
    hint = ' It is in a tab, section, step or dialog that is not open.';
  }
  const labels = new Set(
    shown.inReach
      .filter((offer) => isOfKind(offer, query))
      .map(({control}) => spell(control.label) + (control.isDisabled ? ' (disabled)' : '')),
  );
  const there = labels.size
    ? `The ${query.kind}s are:${list([...labels])}`
    : `No ${query.kind} shows.`;
  return `${start}${hint} ${there}`;
}
