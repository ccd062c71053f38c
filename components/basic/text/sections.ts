import {blockViews} from './block-views.js';
import {readBlocks, withoutClosingHashes} from './blocks.js';
import {INLINE_SYNTAX, inlineViews} from './inline-views.js';
import {chunksOf, plainViews} from './layout-cost.js';
import type {Definition, Links} from './links.js';
import {detach, view, type View} from './view.js';

export type HeadingTag = `h${1 | 2 | 3 | 4 | 5}`;

/** A stretch of text that is read by itself, so that what it shows as stays the same while the text after it grows. */
export interface Section {
  readonly kind: 'blocks' | 'span' | 'plain' | HeadingTag;
  readonly source: string;
  readonly definitions?: readonly Definition[];
}

/** Beyond these, text shows as written. */
const LONGEST_MARKDOWN = 1_000_000;
const LONGEST_SECTION = 128_000;
const MOST_SECTIONS = 20_000;
const LONGEST_LINE = 10_000;
/** Longer words go through the scheduler, because laying them out takes time. */
const LONGEST_WORDS = 1000;

const BLOCK_START = /^(?:#{1,6}\s|>|[-+*]\s|\d{1,9}[.)]\s|~~~|```)/;
/** A value such as `-`, `2024.`, `***`, `- 5%`, `+ Add`, `> 90` or `1984. A novel`. */
const ONLY_LOOKS_LIKE_A_MARKER =
  /^(?:[-+*#>_~`\s]*|\d+[.)])$|^(?:\+|\d{3}|>\s*[\d=\p{Sc}]|-\s+[\d\p{Sc}][^\p{L}]*$)/u;
const HEADING_END = /\n[ \t]*(?:\n|#{1,6}\s|>|[-+*]\s|\d{1,9}[.)]\s|\||```)|$/;
/** A separator between two other Texts, such as ` - Qty: `. */
const SEPARATOR = /^[ \t]+-/;

/** Whether a text of one line is a block, such as a heading or a list. */
function isBlock(text: string): boolean {
  const line = text.trim();
  return BLOCK_START.test(line) && !ONLY_LOOKS_LIKE_A_MARKER.test(line) && !SEPARATOR.test(text);
}

/** Whether the text shows as written, with no need to read it. */
export const isPlainWords = (text: string): boolean =>
  text.length <= LONGEST_WORDS && !INLINE_SYNTAX.test(text) && !isBlock(text);

/** `known` are the sections of an earlier text. Where this one starts in the same way, it is not read again. */
export function sectionsOf(
  written: string,
  heading?: HeadingTag,
  known: readonly Section[] = [],
): Section[] {
  const sections: Section[] = [];
  let text = written.slice(0, LONGEST_MARKDOWN).replace(/\r\n?/g, '\n');
  const line = text.trim();
  let start = 0;

  if (heading) {
    const end = line.search(HEADING_END);
    const source = line.slice(0, end).replace(/^#{1,6}\s+(?=\S)/, '');
    if (end <= LONGEST_LINE) {
      if (source)
        sections.push({
          kind: heading,
          source: source.length < end ? withoutClosingHashes(source) : source,
        });
      text = line.slice(end);
    }
  } else if (written.length <= LONGEST_LINE && !line.includes('\n')) {
    return [{kind: isBlock(text) ? 'blocks' : 'span', source: line}];
  } else {
    for (const section of known) {
      if (section.kind !== 'blocks' || !text.startsWith(section.source, start)) break;
      sections.push(section);
      start += section.source.length;
    }
    // The last block may go on, or turn out to be part of the one before.
    for (const {source} of sections.splice(-2)) start -= source.length;
  }

  text = detach(text.slice(start));
  start = 0;
  const blocks = readBlocks(text);
  for (let index = 0; index < blocks.length && sections.length < MOST_SECTIONS; index++) {
    const source = text.slice(start, (start = blocks[index + 1]?.start ?? text.length));
    sections.push({
      kind: source.length > LONGEST_SECTION ? 'plain' : 'blocks',
      source,
      definitions: blocks[index].definitions,
    });
  }
  const rest = text.slice(start).trimStart() + written.slice(LONGEST_MARKDOWN);
  for (const source of chunksOf(rest)) sections.push({kind: 'plain', source: detach(source)});
  return sections;
}

/** The first definition of a label is the one that counts. */
export function linksIn(sections: readonly Section[]): Links | undefined {
  const definitions = sections.flatMap((section) => section.definitions ?? []);
  return definitions.length ? Object.fromEntries(definitions.reverse()) : undefined;
}

export function viewsOf({kind, source}: Section, links?: Links): readonly View[] {
  if (kind === 'plain') return plainViews(source);
  if (kind === 'blocks') return blockViews(source, links);
  return [
    view(kind, inlineViews(source, links), kind === 'span' ? undefined : {part: `heading ${kind}`}),
  ];
}
