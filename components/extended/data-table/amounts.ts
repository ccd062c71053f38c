// Reads a column of numbers that are written as text, such as "$15,000.00", "1.200,50" or "12%".
import {toNumber} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import {memoize} from '../../../src/util/memoize.js';
import {readTypedNumber} from '../../../src/util/typed-number.js';

export interface Amounts {
  /** For each text, its value, or undefined if it is no amount. */
  values: (number | undefined)[];
  /** The language whose marks the column has. */
  spelling?: string;
}

export interface AmountOptions {
  locale: string;
  /** The column's format says that it holds numbers. */
  isDeclared: boolean;
}

/** What stands around a figure. */
interface Affixes {
  sign: 1 | -1;
  /** A unit, or a letter that scales the figure. Blank if there is none. */
  word: string;
}

interface Written extends Affixes {
  /** The digits, and the marks between them. */
  figure: string;
}

const WITH_DECIMAL_POINT = 'en';
const WITH_DECIMAL_COMMA = 'de';
const LONGEST_AMOUNT = 100;
const SCALES = new Map(Object.entries({'': 1, k: 1e3, K: 1e3, M: 1e6, B: 1e9, bn: 1e9, T: 1e12}));

/** Captures what stands before the figure, the figure, and what follows it. */
const PARTS = /^(\P{Nd}*?)([.,]?\p{Nd}(?:[\p{Nd}\s.,'’٫٬]*\p{Nd})?(?:[eE][+-]?\d+)?)(\P{Nd}*)$/u;
const CURRENCY_SIGN = /(?:(?<![A-Z])[A-Z]{1,2})?\p{Sc}|\b(?:kr|Fr|Rp|Rs)\b\.?/gu;
const CAPITALS = /\b[A-Z]{3}\b/g;
/** These say nothing of a figure's size. */
const PADDING = /[\s\p{Bidi_Control}%٪+~≈<>≤≥]/gu;
/** Captures the word. Accountants put a loss in brackets, or its minus last. */
const NEGATIVE = /^(?:[-−–]#(.*)|\(#(.*)\)|#()[-−–])$/;
const POSITIVE = /^#(.*)$/;
const PLURAL_ENDING = /(?<=\p{L}{2})s$/u;
const WORD = /^[\p{L}°²³./]*$/u;

let currencyCodes: Set<string> | undefined;

function isKnownCurrency(code: string): boolean {
  currencyCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return currencyCodes.has(code);
}

/** Reads an amount that has `#` in the place of its figure. A column has few of these. */
const readAffixes = memoize((frame): Affixes | undefined => {
  const bare = frame
    .replace(CAPITALS, (code) => (isKnownCurrency(code) ? '' : code))
    .replace(CURRENCY_SIGN, '')
    .replace(PADDING, '');
  const negative = NEGATIVE.exec(bare);
  const word = (negative ?? POSITIVE.exec(bare))?.slice(1).join('');
  return word !== undefined && WORD.test(word) ? {sign: negative ? -1 : 1, word} : undefined;
});

function split(text: string): Written | undefined {
  const parts = text.length > LONGEST_AMOUNT ? null : PARTS.exec(text);
  const affixes = parts && readAffixes(`${parts[1]}#${parts[3]}`);
  return affixes ? {sign: affixes.sign, word: affixes.word, figure: parts[2]} : undefined;
}

/** "3M" and "12E45" may as well be a name and a code. */
function isDoubtful({word, figure}: Written): boolean {
  return word !== '' || /e/i.test(figure);
}

/** The texts that have the form of an amount. Doubtful ones count only if most texts have it. */
function splitAll(texts: readonly string[], isDeclared: boolean): (Written | undefined)[] {
  const all = texts.map(split);
  const isTrusted = isDeclared || all.filter(Boolean).length > texts.length / 2;
  return isTrusted ? all : all.map((each) => (each && isDoubtful(each) ? undefined : each));
}

/** The scale of each word, or undefined if the figures have units that cannot be compared. */
function scalesOf(all: readonly (Written | undefined)[]): Map<string, number> | undefined {
  const words = [...new Set(all.map((each) => each?.word ?? ''))];
  if (words.every((word) => SCALES.has(word))) return SCALES;
  const units = new Set(words.filter(Boolean).map((word) => word.replace(PLURAL_ENDING, '')));
  return units.size > 1 ? undefined : new Map();
}

function readFigure(figure: string, spelling: string): number | undefined {
  const asInJson = spelling === WITH_DECIMAL_POINT ? toNumber(figure) : undefined;
  return asInJson ?? toNumber(readTypedNumber(figure, spelling));
}

/**
 * One spelling holds for the whole column. If several fit, as for "1,200" and "950", it is read as
 * the page's language has it. If none does, these are versions, addresses or phone numbers.
 */
function readFigures(
  all: readonly (Written | undefined)[],
  {locale, isDeclared}: AmountOptions,
): Amounts {
  // Under a number format, "1.200" shows as 1.2 in any language.
  const isJson = isDeclared && all.every((each) => !each || toNumber(each.figure) !== undefined);
  const spellings = isJson ? [] : [locale];
  let best: Amounts = {values: []};
  let fewestUnread = Infinity;
  for (const spelling of new Set([...spellings, WITH_DECIMAL_POINT, WITH_DECIMAL_COMMA])) {
    const values = all.map((each) => each && readFigure(each.figure, spelling));
    const unread = all.filter((each, index) => each && values[index] === undefined).length;
    if (unread === 0) return {values, spelling};
    if (!isDeclared || unread >= fewestUnread) continue;
    // A column that is said to hold numbers is read as most of them are written.
    best = {values, spelling};
    fewestUnread = unread;
  }
  return best;
}

export function looksLikeAmount(cell: Value): boolean {
  return typeof cell === 'string' && split(cell) !== undefined;
}

export function readAmounts(texts: readonly string[], options: AmountOptions): Amounts {
  const all = splitAll(texts, options.isDeclared);
  const scales = scalesOf(all);
  const comparable = scales ? all : all.map((each) => (each?.word ? undefined : each));
  const {values: figures, spelling} = readFigures(comparable, options);
  const values = all.map((each, index) => {
    const figure = figures[index];
    if (!each || figure === undefined) return undefined;
    return each.sign * figure * (scales?.get(each.word) ?? 1);
  });
  return {values, spelling};
}

/** Whether "1.200" is more than a thousand among these texts. */
export function groupsWithPoints(texts: readonly string[], locale: string): boolean {
  const {spelling} = readAmounts(texts, {locale, isDeclared: true});
  return spelling !== undefined && readFigure('1.000', spelling) !== 1;
}
