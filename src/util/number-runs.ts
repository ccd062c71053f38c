// Among right-to-left words, a browser moves a number's sign to its other end, and turns the order
// of its groups round: +20 100 555 0199 shows as 0199 555 100 20+. In any language, it may end a line
// with the sign of -€48. Such a run must be kept in one piece.
import {hasRightToLeft} from './right-to-left.js';

const SIGN_BEFORE_CURRENCY = /[-+−]\p{Sc}/u;

const GROUP = String.raw`(?:\p{Nd}{1,20}|\(\p{Nd}{1,6}\))`;
const NEXT_GROUP = `(?:[ \u00a0-]${GROUP})`;
const SIGNED_AMOUNT = String.raw`[-+−]\p{Sc}?\d{1,20}(?:[.,]\d{1,20}){0,6}%?`;
/** With a country code, with a leading zero, or in three groups. Two others may be a range. */
const GROUPS = String.raw`\+${GROUP}${NEXT_GROUP}{1,9}|(?=\(?[0٠۰])${GROUP}${NEXT_GROUP}{1,9}|${GROUP}${NEXT_GROUP}{2,9}`;
const RUN = new RegExp(String.raw`(?<![^\s(:])(${GROUPS}|${SIGNED_AMOUNT})(?![.,]?\p{Nd})`, 'u');

/** A quick test, for a paragraph that takes its direction from its own words. */
export function mayMisplaceNumbers(text: string): boolean {
  return hasRightToLeft(text) || SIGN_BEFORE_CURRENCY.test(text);
}

/** Cuts a text at each phone number, date or signed amount. Those are at the odd indexes. */
export function splitAtNumberRuns(text: string): string[] {
  return text.split(RUN);
}
