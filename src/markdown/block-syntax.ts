// What the start of a line means. Each function takes a line without its indentation.
import type {Heading} from './block.js';

const ITEM_MARKER = /^(?:[-+*]|\d{1,9}[.)])(?!\S)/;
const BULLET_OR_ONE = /^1?\D/;
const RULE = /^([-*_])(?:\s*\1){2,}$/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const ONE_CHARACTER_REPEATED = /^(.)\1*$/;
const HEADING = /^(#{1,6})\s+([^]+)/;
const UNDERLINE = /^(?:=+|-+)$/;
const OUTER_PIPES = /^\||(?<!\\)\|$/g;
const UNESCAPED_PIPE = /(?<!\\)\|/;
const TABLE_RULE_START = /^[|:-]/;
const TABLE_RULE_CELL = /^:?-+:?$/;

export function isRule(content: string): boolean {
  return RULE.test(content);
}

export function itemMarkerOf(content: string): string | undefined {
  return isRule(content) ? undefined : ITEM_MARKER.exec(content)?.[0];
}

/** Prose can wrap just before a year or a lone dash, and that must not start a list. */
export function canInterruptParagraph(marker: string, content: string): boolean {
  return marker !== content && BULLET_OR_ONE.test(marker);
}

export function fenceOf(content: string): string | undefined {
  return FENCE.exec(content)?.[0];
}

export function closesFence(content: string, fence: string): boolean {
  return content.startsWith(fence) && ONE_CHARACTER_REPEATED.test(content);
}

export function withoutClosingHashes(heading: string): string {
  return heading.replace(/\s#+$/, '').trim();
}

export function readHeading(content: string): Heading | undefined {
  const match = HEADING.exec(content);
  if (!match) return undefined;
  return {kind: 'heading', level: match[1].length, lines: [withoutClosingHashes(match[2])]};
}

/** The level of the heading that this line makes of the paragraph above it, if it does. */
export function underlineLevelOf(content: string): number | undefined {
  if (!UNDERLINE.test(content)) return undefined;
  return content[0] === '=' ? 1 : 2;
}

export function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(OUTER_PIPES, '')
    .split(UNESCAPED_PIPE)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
}

/** Whether this is a line such as `|---|:-:|`, with a cell for each of the header's. */
export function isTableRule(content: string, header: string): boolean {
  if (!TABLE_RULE_START.test(content)) return false;
  const cells = cellsOf(content);
  return (
    cells.every((cell) => TABLE_RULE_CELL.test(cell)) && cells.length === cellsOf(header).length
  );
}
