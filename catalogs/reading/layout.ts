// Children in a line, in a stack, or in panels.
import {isShown, type Panel, panelsOf, type Titles} from '../../components/base/panels.js';
import {view, type View} from '../../src/markdown/view.js';
import {BESIDE, heading, inlineOf, isHeading, joined, line, listOf, strong} from './blocks.js';
import type {Host} from './contract.js';

const MOST_LINES_JOINED = 3;

/** A template's rows are a list, unless headings tell them apart. */
export function stacked(host: Host<unknown>): View[] {
  const children = host.children();
  const isList = host.hasTemplate && !children.some(([first]) => isHeading(first));
  return isList ? listOf(children) : children.flat();
}

/** Lines that are side by side make one. It is a heading if it starts with one. */
function sideBySide(lines: readonly View[][]): View[] {
  const parts = lines.map((blocks, index) => {
    const content = inlineOf(blocks);
    return index && isHeading(blocks[0]) && !isHeading(lines[0][0]) ? strong(content) : content;
  });
  const first = lines.at(0)?.[0];
  return typeof first === 'object' ? [view(first.tag, joined(BESIDE, ...parts))] : [];
}

/** Such as a figure over its caption. */
function isShortStack(blocks: readonly View[]): boolean {
  const isShort = blocks.length > 1 && blocks.length <= MOST_LINES_JOINED;
  return isShort && blocks.every((block) => inlineOf([block]));
}

function asOneLine(blocks: readonly View[]): View[] {
  const parts = blocks.map((block) =>
    isHeading(block) ? strong(inlineOf([block])) : inlineOf([block]),
  );
  return line(joined(BESIDE, ...parts));
}

export function inRow(host: Host<unknown>): View[] {
  const children = host.children();
  if (children.every(inlineOf)) return sideBySide(children);
  if (children.length > 1 && children.every(isShortStack)) return listOf(children.map(asOneLine));
  return host.hasTemplate ? listOf(children) : children.flat();
}

/** The panels that are not hidden. `untitled` names one by its number. */
export function shownPanels(
  host: Host<Record<string, unknown>>,
  prop: string,
  untitled: (number: number) => string,
): Panel[] {
  return panelsOf(prop, host.props[prop] as Titles | undefined, host.hiddenSlots)
    .filter(isShown)
    .map((panel) => ({...panel, title: panel.title || untitled(panel.index + 1)}));
}

export function openPanel(host: Host<unknown>, {title, slot}: Panel): View[] {
  return [...heading(title), ...host.children(slot).flat()];
}

export function buttonLine(buttons: readonly (View | undefined)[]): View[] {
  return line(joined(' ', ...buttons));
}
