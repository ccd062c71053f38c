// Cards, or Columns of prose, side by side: equally wide, in even lines, and stacked on a phone.
import {evenLineLengths, whenTooNarrowFor, widthInLines} from './even-lines.js';
import {isCard, isColumn, isDivider, weightOf} from './kinds.js';
import type {Layout} from './layout.js';
import {isBrief, NO_ROOM, type Room, roomFor, widest} from './room.js';

/** A brief text is kept on one line up to this many characters. */
const BRIEF_LINE = 10;
/** In `ch`. */
const HALF_A_PHONE = 15;
const PROSE_WIDTH = '12rem';
/** For a panel that holds a chart or a form, say. */
const CONTENT_WIDTH = '14rem + 2 * var(--_padding)';
/** Panels that cannot be equally wide stack once there is no room for this many. */
const MOST_UNEVEN = 3;
const LEAST = 'var(--_panel-least)';

export function arePanels(children: readonly HTMLElement[]): boolean {
  const panels = children.filter((child) => !isDivider(child));
  return panels.length > 1 && panels.every((child) => isCard(child) || isColumn(child));
}

/** Whether two of them would wrap in half of a phone, and one holds prose or a list of points. */
function areWordy(panels: readonly Element[], rooms: readonly (Room | undefined)[]): boolean {
  const wraps = rooms.map((room) => !room || room.most > HALF_A_PHONE);
  const hasMuch = (panel: Element, index: number): boolean =>
    !isBrief(rooms[index]) || (wraps[index] && panel.childElementCount > 2);
  return wraps.filter(Boolean).length > 1 && panels.some(hasMuch);
}

/** The narrowest that any of them may be, as a CSS length. */
export function leastPanelWidth(rooms: readonly (Room | undefined)[], areBrief: boolean): string {
  const {least, most} = rooms.reduce<Room>((all, room) => widest(all, room ?? NO_ROOM), NO_ROOM);
  const content = Math.max(least, Math.min(most, BRIEF_LINE));
  const padded = `${content}ch + 2 * var(--_padding)`;
  if (areBrief) return `calc(${padded})`;
  return `max(${rooms.includes(undefined) ? CONTENT_WIDTH : PROSE_WIDTH}, ${padded})`;
}

/** Undefined for Columns that are brief enough to stay side by side, such as a row of figures. */
export function panelLayout(children: readonly HTMLElement[], justify: string): Layout | undefined {
  const panels = children.filter((child) => !isDivider(child));
  const rooms = panels.map(roomFor);
  const roomyCount = rooms.filter((room) => !isBrief(room)).length;
  const areCards = panels.every(isCard);
  if (!areCards && !areWordy(panels, rooms)) return undefined;

  const least = `--_panel-least: ${leastPanelWidth(rooms, areCards && roomyCount === 0)}`;
  const isUniform = children.every(
    (child) => child.localName === panels[0].localName && weightOf(child) === weightOf(panels[0]),
  );
  // Columns have no frames to match, so where `justify` has placed them they stay.
  const isPlaced = justify !== 'start' && justify !== 'stretch' && !weightOf(panels[0]);
  const areAlike = isUniform && (areCards || (roomyCount === panels.length && !isPlaced));
  if (!areAlike) {
    const stacked = whenTooNarrowFor(Math.min(panels.length, MOST_UNEVEN), LEAST, '100%');
    return {name: 'uneven-panels', sizes: `${least}; --_stacked: ${stacked}`};
  }
  const lengths = evenLineLengths(panels.length, roomyCount === 0);
  return {name: 'panels', sizes: `${least}; --_panel-width: ${widthInLines(lengths, () => LEAST)}`};
}
