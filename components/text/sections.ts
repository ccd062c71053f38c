import type {Links} from 'marked';
import {blockViews} from './block-views.js';
import {INLINE_SYNTAX, inlineViews} from './inline-views.js';
import {chunksOf, plainViews} from './layout-cost.js';
import {view, type View} from './view.js';

export type HeadingTag = `h${1 | 2 | 3 | 4 | 5}`;

/** A stretch of text that is read by itself, so that what it shows as stays the same while the text after it grows. */
export interface Section {
  readonly kind: 'blocks' | 'inline' | 'plain' | HeadingTag;
  readonly source: string;
}

/** Beyond these, text shows as written. */
const LONGEST_MARKDOWN = 1_000_000;
const LONGEST_SECTION = 128_000;
const LONGEST_LINE = 10_000;
/** Longer words go through the scheduler, because laying them out takes time. */
const LONGEST_WORDS = 1000;

const BLOCK_START = /^(?:#{1,6}\s|>|[-+*]\s|\d{1,9}[.)]\s|~~~|```)/;
/** A value such as `-`, `2024.`, `***`, `- 5%`, `+ Add`, `> 90` or `1984. A novel`. */
const ONLY_LOOKS_LIKE_A_MARKER = /^(?:[-+*#>_~`\s]*|\d+[.)])$|^(?:\+|\d{3}|>\s*[\d=\p{Sc}]|-\s+[\d\p{Sc}][^\p{L}]*$)/u;
const HEADING_END = /\n[ \t]*(?:\n|(?=#{1,6} |[-+*] |\d+\. |[>|]|```))/;
/** A fence, or a blank line before one that is neither indented nor a list item, which no block but a fence goes on over. */
const BOUNDARY = /^( *(?:[-+*] +|\d{1,9}[.)] +)?)(`{3,}(?=[^`\n]*$)|~{3,})(.*)|\n[ \t]*\n(?=\S)(?![-+*]\s|\d{1,9}[.)]\s)/gm;

/** Whether the text shows as written, with no need for the lexer. */
export function isPlainWords(text: string): boolean {
  return text.length <= LONGEST_WORDS && !INLINE_SYNTAX.test(text) && !BLOCK_START.test(text.trimStart());
}

function cutAtBlankLines(text: string): string[] {
  const sources: string[] = [];
  let start = 0;
  let fence = '';
  let opening = '';
  for (const {0: found, 1: prefix, 2: marks, 3: info, index} of text.matchAll(BOUNDARY)) {
    if (!marks) {
      // A fence that opened on a list item's line ends with the item.
      if (fence && !opening.trim()) continue;
      fence = '';
      sources.push(text.slice(start, index + 1));
      start = index + found.length;
    } else if (!fence) {
      if (!prefix.startsWith('    ')) [fence, opening] = [marks, prefix];
    } else if (marks.startsWith(fence) && !(prefix + info).trim() && prefix.length < opening.length + 4) {
      fence = '';
    }
  }
  sources.push(text.slice(start));
  return sources;
}

export function sectionsOf(written: string, heading?: HeadingTag): Section[] {
  const sections: Section[] = [];
  const addPlain = (source: string): void => {
    for (const chunk of chunksOf(source)) sections.push({kind: 'plain', source: chunk});
  };
  let text = written.slice(0, LONGEST_MARKDOWN).replace(/\r\n?/g, '\n');
  const line = text.trim();

  if (heading) {
    const end = HEADING_END.exec(line)?.index ?? line.length;
    const source = line.slice(0, end).replace(/^#{1,6}\s+(?=\S)/, '');
    if (end <= LONGEST_LINE) {
      if (source) sections.push({kind: heading, source: source.length < end ? source.replace(/ #+$/, '') : source});
      text = line.slice(end);
    }
  } else if (line.length <= LONGEST_LINE && !line.includes('\n') && written.length <= LONGEST_MARKDOWN) {
    return [{kind: BLOCK_START.test(line) && !ONLY_LOOKS_LIKE_A_MARKER.test(line) ? 'blocks' : 'inline', source: line}];
  }

  for (const source of cutAtBlankLines(text)) {
    if (source.length > LONGEST_SECTION) addPlain(source);
    else sections.push({kind: 'blocks', source});
  }
  addPlain(written.slice(LONGEST_MARKDOWN));
  return sections;
}

export function viewsOf({kind, source}: Section, links?: Links): readonly View[] {
  if (kind === 'plain') return plainViews(source);
  if (kind === 'blocks') return blockViews(source, links) ?? plainViews(source);
  const views = inlineViews(source, links);
  return kind === 'inline' ? views : [view(kind, views, {part: 'heading'})];
}
