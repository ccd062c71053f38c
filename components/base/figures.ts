// Keeps a figure in one piece, with its sign and its unit, on a line of either direction.
import {css, html, type TemplateResult} from 'lit';
import {toText} from '../../src/util/coerce.js';
import type {Value} from '../../src/util/json.js';

const SIGN = '[-+−–±]';
/** A symbol such as `€` or `US$`, or a code such as `CHF`. */
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}(?![A-Za-z]))`;
/** Separators count, so that a date, a range or a phone number is not taken apart. */
const DIGITS = String.raw`\.?\p{Nd}(?:[-–.,:/'’٫٬\p{Zs}]?\p{Nd})*`;
const UNIT = String.raw`(?:[A-Za-z]*\p{Zs}?[%٪‰\p{Sc}](?!\p{Nd})|[A-Za-z]+)`;
/** After a letter, a hyphen joins and is no minus, but Chinese and Japanese have no spaces. */
const OUTSIDE_A_WORD = String.raw`(?<![\p{Lu}\p{Ll}\p{N}\p{sc=Hebrew}\p{scx=Arabic}])`;
const FIGURE = new RegExp(
  String.raw`${OUTSIDE_A_WORD}(${SIGN}?(?:${CURRENCY}\p{Zs}?${SIGN}?)?${DIGITS}${UNIT}?)`,
  'u',
);
const SIGNED = new RegExp(`^${CURRENCY}?\\s?${SIGN}`, 'u');
/** Anything longer is a list or a code, and has to wrap. */
const LONGEST_FIGURE = 40;
/** Bound data can hold megabytes, and an element for each number in those would freeze the page. */
const LONGEST_SEARCHED = 2000;

export const figureStyles = css`
  .figure {
    white-space: nowrap;
  }
`;

function classOf(figure: string): string {
  return figure.length > LONGEST_FIGURE ? '' : 'figure';
}

/** For a text that is one figure, such as a formatted number. */
export function renderFigure(text: string): TemplateResult {
  return html`<bdi class=${classOf(text)}>${text}</bdi>`;
}

/** One with no sign is not isolated, so that it stays beside its word, as in "Windows 11". */
function renderInSentence(figure: string): TemplateResult {
  if (SIGNED.test(figure)) return renderFigure(figure);
  return html`<span class=${classOf(figure)}>${figure}</span>`;
}

/** For an agent's own words, which may wrap, but not inside a figure. */
export function renderWithFigures(words: Value): TemplateResult {
  const text = toText(words);
  const pieces = text.length > LONGEST_SEARCHED ? [text] : text.split(FIGURE);
  // `split` puts what the pattern captured at the odd indexes.
  const rendered = pieces.map((piece, index) => (index % 2 ? renderInSentence(piece) : piece));
  return html`<bdi>${rendered}</bdi>`;
}
