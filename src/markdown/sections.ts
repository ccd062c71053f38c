// The way into the Markdown reader. `sectionsOf` cuts a text up, `linksIn` gathers its link
// definitions, and `viewsOf` says what one section shows as.
import {mayMisplaceNumbers} from '../util/number-runs.js';
import {withoutClosingHashes} from './block-syntax.js';
import {blockViews, headingView} from './block-views.js';
import {inlineViews} from './inline-views.js';
import {isolateNumbers} from './isolate-numbers.js';
import type {LinkDefinition, Links} from './links.js';
import {chunksOf, plainViews} from './long-text.js';
import {readBlocks} from './read-blocks.js';
import {isBlockLine} from './single-line.js';
import {detach} from './strings.js';
import {hasVerbatim, unmask, unmaskViews} from './verbatim.js';
import {view, type View} from './view.js';

export type HeadingTag = `h${1 | 2 | 3 | 4 | 5}`;

/**
 * A stretch of text that is read by itself, usually one top-level block. What it shows as stays the
 * same while the text after it grows.
 */
export interface Section {
  /** Its source is read as blocks, as one line in a span or a heading, or not at all (`plain`). */
  readonly kind: 'blocks' | 'span' | 'plain' | HeadingTag;
  readonly source: string;
  readonly definitions?: readonly LinkDefinition[];
}

/** The first sections of a text, and the text after them. */
interface Opening {
  readonly sections: Section[];
  readonly rest: string;
}

// Beyond these limits, text shows as written.
const LONGEST_MARKDOWN = 1_000_000;
const LONGEST_SECTION = 128_000;
const MOST_SECTIONS = 20_000;
/** A longer line is read as blocks, not as a span or a heading. */
const LONGEST_LINE = 10_000;
/** When text is added, the last block may go on, or turn out to be part of the one before it. */
const UNSETTLED_SECTIONS = 2;

const OPENING_HASHES = /^#{1,6}\s+(?=\S)/;
/** A blank line, the start of another block, or the end of the text. */
const HEADING_END = /\n[ \t]*(?:\n|#{1,6}\s|>|[-+*]\s|\d{1,9}[.)]\s|\||```)|$/;

/** Makes the start of the text a heading, whether or not it is written as one. */
function openWithHeading(text: string, kind: HeadingTag): Opening {
  const trimmed = text.trim();
  const end = trimmed.search(HEADING_END);
  if (end > LONGEST_LINE) return {sections: [], rest: text};
  const rest = trimmed.slice(end);
  const written = trimmed.slice(0, end);
  if (!written) return {sections: [], rest};
  const words = written.replace(OPENING_HASHES, '');
  const source = words === written ? words : withoutClosingHashes(words);
  return {sections: [{kind, source}], rest};
}

/** Takes over the sections of an earlier text, as far as this one starts in the same way. */
function openWithKnown(text: string, known: readonly Section[]): Opening {
  const sections: Section[] = [];
  let end = 0;
  for (const section of known) {
    if (section.kind !== 'blocks' || !text.startsWith(section.source, end)) break;
    sections.push(section);
    end += section.source.length;
  }
  for (const {source} of sections.splice(-UNSETTLED_SECTIONS)) end -= source.length;
  return {sections, rest: text.slice(end)};
}

/** Adds a section for each top-level block, up to the limit. Returns the text that is left over. */
function addBlockSections(sections: Section[], text: string): string {
  const {starts, definitions} = readBlocks(text);
  let start = 0;
  for (let index = 0; index < starts.length && sections.length < MOST_SECTIONS; index++) {
    const end = starts[index + 1] ?? text.length;
    const source = text.slice(start, end);
    const kind = source.length > LONGEST_SECTION ? 'plain' : 'blocks';
    sections.push({kind, source, definitions: definitions[index]});
    start = end;
  }
  return text.slice(start).trimStart();
}

/**
 * @param heading Makes the start of the text a heading of this level.
 * @param known The sections of an earlier text. Those that this one starts with are not read again.
 */
export function sectionsOf(
  written: string,
  heading?: HeadingTag,
  known: readonly Section[] = [],
): Section[] {
  const text = written.slice(0, LONGEST_MARKDOWN).replace(/\r\n?/g, '\n');
  if (!heading && written.length <= LONGEST_LINE) {
    const line = text.trim();
    if (!line.includes('\n')) return [{kind: isBlockLine(text) ? 'blocks' : 'span', source: line}];
  }

  const {sections, rest} = heading ? openWithHeading(text, heading) : openWithKnown(text, known);
  const leftOver = addBlockSections(sections, detach(rest));
  for (const chunk of chunksOf(leftOver + written.slice(LONGEST_MARKDOWN))) {
    sections.push({kind: 'plain', source: detach(chunk)});
  }
  return sections;
}

/** The first definition of a label is the one that counts. Undefined if there are none. */
export function linksIn(sections: readonly Section[]): Links | undefined {
  const definitions = sections.flatMap((section) => section.definitions ?? []);
  if (!definitions.length) return undefined;
  return Object.fromEntries(definitions.reverse().map(({label, target}) => [label, target]));
}

function readSection({kind, source}: Section, links?: Links): readonly View[] {
  switch (kind) {
    case 'plain':
      return plainViews(source);
    case 'blocks':
      return blockViews(source, links);
    case 'span':
      return [view('span', inlineViews(source, links))];
    default:
      return [headingView(kind, inlineViews(source, links))];
  }
}

export function viewsOf(section: Section, links?: Links): readonly View[] {
  const {source, kind} = section;
  const read = readSection(section, links);
  const isMasked = hasVerbatim(source);
  const views = isMasked ? unmaskViews(read) : read;
  const needsCare = kind !== 'plain' && mayMisplaceNumbers(isMasked ? unmask(source) : source);
  return needsCare ? isolateNumbers(views) : views;
}
