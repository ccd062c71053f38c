// What Tabs, Accordion and Steps have in common: a prop that lists a title and a child for each panel.
import {clamp} from '../../src/util/clamp.js';

export type Titles = readonly {readonly title?: string}[];

export interface Panel {
  /** Its place in the prop, where hidden panels count too. */
  readonly index: number;
  readonly title: string;
  readonly slot: string;
  /** Its child's `visible` is false. A child that has merely not arrived is not hidden. */
  readonly isHidden: boolean;
}

export function panelsOf(
  prop: string,
  titles: Titles = [],
  hiddenSlots: readonly string[] = [],
): Panel[] {
  return titles.map(({title = ''}, index) => {
    const slot = `${prop}/${index}/child`;
    return {index, title, slot, isHidden: hiddenSlots.includes(slot)};
  });
}

export const isShown = (panel: Panel): boolean => !panel.isHidden;

export const indexOfSlot = (slot: string): number => Number(slot.split('/')[1]) || 0;

/** The panel at `index`. If that is not among `panels`, the next stands in, or else the last. */
export function nearestPanel(panels: readonly Panel[], index: number): Panel | undefined {
  return panels.find((panel) => panel.index >= index) ?? panels.at(-1);
}

/**
 * Where the panel that was at `index` is now, or undefined if it has gone. It follows its title, and
 * a new title in its place counts as the same panel renamed.
 */
export function followPanel(
  index: number,
  former: Titles = [],
  current: Titles = [],
): number | undefined {
  const title = former[index]?.title;
  const titleInPlace = current[index]?.title;
  if (titleInPlace !== title) {
    const newPlace = title ? current.findIndex((panel) => panel.title === title) : -1;
    if (newPlace >= 0) return newPlace;
    if (titleInPlace && former.some((panel) => panel.title === titleInPlace)) return undefined;
  }
  return index < current.length ? index : undefined;
}

/** For a place that must be somewhere: it keeps its position if its panel has gone. */
export function followPlace(index: number, former?: Titles, current: Titles = []): number {
  return followPanel(index, former, current) ?? clamp(index, 0, current.length - 1);
}
