// Reads a column of numbers that are written as text, such as "$15,000.00", "1.200,50" or "12%".
import {isBlank, toNumber, toText} from './coerce.js';
import type {Value} from './json.js';
import {memoize} from './memoize.js';
import {readTypedNumber} from './typed-number.js';
import {sampleOf} from './row-cells.js';

export interface Amounts {
  /** For each text, its value, or undefined if it is no amount. */
  values: (number | undefined)[];
  /** The language whose marks the column has. */
  spelling?: string;
  /** They count something, as "5 stars" does, and so may as well be names. */
  hasUnit?: boolean;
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
  isMoney: boolean;
  /** What the word multiplies the figure by. Undefined for a unit. */
  scale?: number;
}

interface Written extends Affixes {
  /** The digits, and the marks between them. */
  figure: string;
}

const WITH_DECIMAL_POINT = 'en';
const WITH_DECIMAL_COMMA = 'de';
const LONGEST_AMOUNT = 100;
/** For each of these words, a figure is multiplied by a thousand once more. */
const SCALE_WORDS = [
  /^$/,
  /^(?:k|thousands?)$/i,
  /^(?:m[mn]?|mio\.?|millions?)$/i,
  /^(?:bn?|mrd\.?|billions?)$/i,
  /^(?:tn?|trillions?)$/i,
];
/** Unless they follow money, these may be metres, millimetres, bits or tonnes. */
const UNIT_OR_SCALE = /^(?:m|mm|MM|mn|b|tn?)$/;

/** Captures what stands before the figure, the figure, and what follows it. */
const PARTS = /^(\P{Nd}*?)([.,]?\p{Nd}(?:[\p{Nd}\s.,'’٫٬]*\p{Nd})?(?:[eE][+-]?\d+)?)(\P{Nd}*)$/u;
const CURRENCY_SIGN = /(?:(?<![A-Z])[A-Z]{1,2})?\p{Sc}|\b(?:kr|Fr|Rp|Rs)\b\.?/gu;
const CAPITALS = /\b[A-Z]{3}\b/g;
/** These say nothing of a figure's size. */
const PADDING = /[\s\p{Bidi_Control}%٪+~≈<>≤≥]/gu;
/** Captures the word. Accountants put a loss in brackets, or its minus last. */
const NEGATIVE = /^(?:[-−–]#(.*)|\(#(.*)\)|#()[-−–])$/;
const POSITIVE = /^#(.*)$/;
/** Captures a remark after the amount, such as "(est.)". */
const REMARK = /\(([^#()]*)\)$|\*$/;
const PLURAL_ENDING = /(?<=\p{L}{2})s$/u;
const WORD = /^[\p{L}°²³./]*$/u;

let currencyCodes: Set<string> | undefined;

function isKnownCurrency(code: string): boolean {
  currencyCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return currencyCodes.has(code);
}

/** The currency that an amount is written with, or blank. */
export function currencyOf(text: string): string {
  return text.match(CAPITALS)?.find(isKnownCurrency) ?? text.match(CURRENCY_SIGN)?.[0] ?? '';
}

function scaleOf({word, isMoney}: Pick<Affixes, 'word' | 'isMoney'>): number | undefined {
  const power = SCALE_WORDS.findIndex((pattern) => pattern.test(word));
  return power < 0 || (!isMoney && UNIT_OR_SCALE.test(word)) ? undefined : 1000 ** power;
}

/** Reads an amount that has `#` in the place of its figure. A column has few of these. */
const readAffixes = memoize((frame): Affixes | undefined => {
  const withoutCurrency = frame
    .replace(CAPITALS, (code) => (isKnownCurrency(code) ? '' : code))
    .replace(CURRENCY_SIGN, '');
  const isMoney = withoutCurrency !== frame;
  const bare = withoutCurrency
    .replace(PADDING, '')
    .replace(REMARK, (_, word = '') => (scaleOf({word, isMoney}) ? word : ''));
  const negative = NEGATIVE.exec(bare);
  const word = (negative ?? POSITIVE.exec(bare))?.slice(1).join('');
  if (word === undefined || !WORD.test(word)) return undefined;
  return {sign: negative ? -1 : 1, word, isMoney, scale: scaleOf({word, isMoney})};
});

function split(text: string): Written | undefined {
  const parts = text.length > LONGEST_AMOUNT ? null : PARTS.exec(text);
  const affixes = parts && readAffixes(`${parts[1]}#${parts[3]}`);
  return affixes ? {...affixes, figure: parts[2]} : undefined;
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

/** Bare money is a unit of its own, since the word after another sum may be an unknown scale. */
function shareOneUnit(all: readonly (Written | undefined)[]): boolean {
  const withUnits = all.filter((each) => each?.word || each?.isMoney);
  return new Set(withUnits.map((each) => each?.word.replace(PLURAL_ENDING, ''))).size <= 1;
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
  let best: Amounts = {values: []};
  let fewestUnread = Infinity;
  for (const spelling of new Set([locale, WITH_DECIMAL_POINT, WITH_DECIMAL_COMMA])) {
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

export function readAmounts(texts: readonly string[], options: AmountOptions): Amounts {
  const all = splitAll(texts, options.isDeclared);
  const hasUnit = all.some((each) => each && !each.scale);
  const areComparable = !hasUnit || shareOneUnit(all);
  const comparable = areComparable ? all : all.map((each) => (each?.word ? undefined : each));
  // Under a number format, a bare "1.200" shows as 1.2 in any language.
  const isJson =
    options.isDeclared &&
    comparable.every((each, index) => !each || toNumber(texts[index]) !== undefined);
  const locale = isJson ? WITH_DECIMAL_POINT : options.locale;
  const {values: figures, spelling} = readFigures(comparable, {...options, locale});
  const values = all.map((each, index) => {
    const figure = figures[index];
    return each && figure !== undefined ? each.sign * figure * (each.scale ?? 1) : undefined;
  });
  return {values, spelling, hasUnit: hasUnit && areComparable};
}

/** Each cell as a number, if it is one or is written as an amount. */
export function amountsOf(cells: readonly Value[], options: AmountOptions): (number | undefined)[] {
  const texts = [...new Set(cells.filter((cell) => typeof cell === 'string'))].filter(Boolean);
  // A column of names is spared the reading.
  const mayHoldAmounts = sampleOf(texts).some((text) => split(String(text)));
  const values = mayHoldAmounts ? readAmounts(texts, options).values : [];
  const amounts = new Map<Value, number | undefined>(
    values.map((value, index) => [texts[index], value]),
  );
  return cells.map((cell) => (typeof cell === 'number' ? cell : amounts.get(cell)));
}

/** Whether "1.200" is more than a thousand among these texts. */
export function groupsWithPoints(texts: readonly string[], locale: string): boolean {
  const {spelling} = readAmounts(texts, {locale, isDeclared: true});
  return spelling !== undefined && readFigure('1.000', spelling) !== 1;
}

/** Cells as numbers of one kind, to draw or add. An amount in a second currency is undefined. */
export function readNumbers(cells: Value[], format: string | undefined, locale: string): Value[] {
  const isPlain = (cell: Value): boolean => isBlank(cell) || toNumber(cell) !== undefined;
  if (cells.every(isPlain)) return cells;
  const currencies = cells.map((cell) => (typeof cell === 'string' ? currencyOf(cell) : ''));
  const currency = currencies.find(Boolean);
  return amountsOf(cells, {locale, isDeclared: true}).map((amount, index) => {
    // One axis, and one total, can have only one currency.
    if (currencies[index] && currencies[index] !== currency) return undefined;
    const cell = cells[index];
    // A numeric string is kept, for it may have more digits than a number holds.
    if (amount === toNumber(cell)) return cell;
    const isPercentage = format === 'percent' && /[%٪]/.test(toText(cell));
    return amount && isPercentage ? amount / 100 : amount;
  });
}
