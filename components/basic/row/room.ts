// How much room content needs, judged by counting its characters, so that nothing is laid out.
import {toText} from '../../../src/util/coerce.js';
import type {A2uiCheckBox} from '../check-box/check-box.js';
import type {A2uiText} from '../text/text.js';
import {
  childrenOf,
  isBadge,
  isButton,
  isCheckBox,
  isDivider,
  isGroup,
  isMark,
  isProgress,
  isRow,
  isStatCard,
  isText,
} from './kinds.js';

/** In `ch`. */
export interface Room {
  /** With less, a word or a figure would break. */
  readonly least: number;
  /** With this much, nothing wraps. */
  readonly most: number;
}

/** A text that needs more is prose, which reads badly in half of a phone's width. */
const LONGEST_BRIEF_TEXT = 26;

export const NO_ROOM: Room = {least: 0, most: 0};
const MARK: Room = {least: 3, most: 3};
const STAT_LABEL: Room = {least: 10, most: 10};
const PROGRESS: Room = {least: 12, most: 24};
/** With the shape of a tone. */
const BADGE_PADDING: Room = {least: 4, most: 4};
const BUTTON_PADDING: Room = {least: 3.25, most: 3.25};
/** A longer word, such as an address, may break. */
const LONGEST_WHOLE_WORD = 16;
/** Only the start of a long text, or of a long list, is read. */
const MOST_CHARACTERS = 200;
export const MOST_CHILDREN = 30;
const BOLD_SCALE = 1.12;
/** In `ch`, for the characters that differ most from a digit in common typefaces. */
const WIDTHS = new Map(
  Object.entries({" .,:;'!|ijlI": 0.5, 'frt()-/': 0.65, wM: 1.4, 'mW%@': 1.6}).flatMap(
    ([characters, width]) => [...characters].map((character) => [character, width] as const),
  ),
);
const CAPITAL_WIDTH = 1.25;
const LONGEST_FIGURE = 24;
/** From here on, characters are square, and a line may break after each. Emoji are among them. */
const FIRST_IDEOGRAPH = '\u2e80';
const HEADING_SCALES = new Map(Object.entries({h1: 2, h2: 1.5, h3: 1.25, h4: 1.1, h5: 1}));
const STAT_SCALE = 1.75;
const EMPHASIS_AND_LINK_TARGETS = /[*_`[]|\](\([^)]*\)?)?/g;

export const isBrief = (room: Room | undefined): boolean =>
  room !== undefined && room.most <= LONGEST_BRIEF_TEXT;

export const widest = (one: Room, other: Room): Room => ({
  least: Math.max(one.least, other.least),
  most: Math.max(one.most, other.most),
});

const sideBySide = (one: Room, other: Room): Room => ({
  least: one.least + other.least,
  most: one.most + other.most,
});

/** What a Text shows, near enough. Empty for any other element. */
export function wordsOf(element: Element): string {
  if (!isText(element)) return '';
  const {text} = element as A2uiText;
  return text.slice(0, MOST_CHARACTERS).replace(EMPHASIS_AND_LINK_TARGETS, '').trim();
}

/** A short text such as "1 200,50 €", which has more digits than letters. */
export function isFigure(words: string): boolean {
  const isRange = /\d [–-] /.test(words);
  if (isRange || words.length > LONGEST_FIGURE) return false;
  const count = (pattern: RegExp): number => words.match(pattern)?.length ?? 0;
  return count(/\p{Nd}/gu) > count(/\p{L}/gu);
}

function widthOf(character: string): number {
  if (character >= FIRST_IDEOGRAPH) return 2;
  return WIDTHS.get(character) ?? (character === character.toLowerCase() ? 1 : CAPITAL_WIDTH);
}

const ASCII_WIDTHS = Array.from({length: 128}, (_, code) => widthOf(String.fromCharCode(code)));

function roomForWords(words: string, scale = 1): Room {
  const isShortWord = words.length <= LONGEST_WHOLE_WORD && !words.includes(' ');
  const mayWrap = isShortWord || !isFigure(words);
  let word = 0;
  let least = 0;
  let most = 0;
  for (const character of words) {
    const width = ASCII_WIDTHS[character.charCodeAt(0)] ?? widthOf(character);
    const isBreak = mayWrap && (character <= ' ' || character >= FIRST_IDEOGRAPH);
    word = isBreak ? 0 : word + width;
    least = Math.max(least, word, width);
    most += width;
  }
  if (mayWrap) least = Math.min(least, LONGEST_WHOLE_WORD);
  // Rounding up leaves some slack.
  const scaled = (width: number): number => Math.ceil(width * scale * 2 + 0.25) / 2;
  return {least: scaled(least), most: scaled(most)};
}

function scaleOf({text, variant = 'body'}: A2uiText): number {
  const headingScale = HEADING_SCALES.get(variant);
  if (headingScale) return headingScale * BOLD_SCALE;
  return text.includes('**') ? BOLD_SCALE : 1;
}

/** Undefined if it holds something that characters say nothing about, such as a field or a chart. */
export function roomFor(element: Element): Room | undefined {
  if (isText(element)) {
    return roomForWords(wordsOf(element), scaleOf(element as A2uiText));
  }
  const label = isCheckBox(element) && toText((element as A2uiCheckBox).label).trim();
  if (label) return sideBySide(MARK, roomForWords(label.slice(0, MOST_CHARACTERS)));
  if (isStatCard(element)) return roomForStat(element);
  if (isBadge(element)) return roomForBadge(element);
  if (isProgress(element)) return PROGRESS;
  if (isMark(element)) return MARK;
  if (isDivider(element)) return NO_ROOM;
  if (isButton(element)) return roomForButton(element);
  return isGroup(element) ? roomForGroup(element) : undefined;
}

function roomForStat(card: Element): Room {
  const figure = card.shadowRoot?.querySelector('[part~=stat-value]')?.textContent?.trim() ?? '';
  return widest(STAT_LABEL, roomForWords(figure.slice(0, LONGEST_FIGURE), STAT_SCALE * BOLD_SCALE));
}

/** A brief one stays on one line. */
function roomForBadge(badge: Element & {text?: string}): Room {
  const room = roomForWords(toText(badge.text).slice(0, MOST_CHARACTERS));
  return sideBySide(BADGE_PADDING, isBrief(room) ? {...room, least: room.most} : room);
}

/** A Modal takes the room of its trigger. */
function roomForButton(button: Element): Room | undefined {
  const trigger = button.querySelector(':scope > [slot=trigger]');
  if (trigger) return roomFor(trigger);
  return sideBySide(BUTTON_PADDING, roomForGroup(button) ?? NO_ROOM);
}

function roomForGroup(group: Element): Room | undefined {
  let room = NO_ROOM;
  for (const child of childrenOf(group).slice(0, MOST_CHILDREN)) {
    const next = roomFor(child);
    if (!next) return undefined;
    // A Row can wrap between its children.
    const most = isRow(group) ? room.most + next.most : 0;
    room = widest(widest(room, next), {least: 0, most});
  }
  return room;
}
