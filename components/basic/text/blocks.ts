// The block structure of CommonMark, with GitHub's tables. Each line is read once.
import {definitionIn, type Definition} from './links.js';

export interface Block {
  /** The element that it shows as. A definition has none. */
  tag: string;
  /** Where its first line starts in the text. */
  readonly start: number;
  readonly children: Block[];
  readonly lines: string[];
  /** What opened a list or a fence. */
  marker?: string;
  /** The columns that an item or a block of code takes off each line. */
  indent?: number;
  /** An item's list. */
  list?: Block;
  isLoose?: boolean;
  /** The lines of a paragraph that ran into this table. */
  lead?: string[];
  /** Those anywhere within a top-level block. */
  definitions?: Definition[];
}

/** Markers past this many quotes and items stay text. */
const DEEPEST_NESTING = 20;
const CODE_INDENT = 4;

const ITEM = /^(?:[-+*]|\d{1,9}[.)])(?!\S)/;
const RULE = /^([-*_])(?:\s*\1){2,}$/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^(#{1,6})\s+([^]+)/;
const UNDERLINE = /^(?:=+|-+)$/;

export const withoutClosingHashes = (heading: string): string =>
  heading.replace(/\s#+$/, '').trim();

export const cellsOf = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));

function isTableRule(line: string, header: string): boolean {
  return (
    /^[|:-]/.test(line) &&
    cellsOf(line).every((cell) => /^:?-+:?$/.test(cell)) &&
    cellsOf(line).length === cellsOf(header).length
  );
}

/** What is left of a line, as markers and indentation are taken off its start. */
class Line {
  text: string;
  /** The columns of white space that `text` starts with. */
  indent!: number;
  /** `text`, without its indentation or trailing white space. */
  content!: string;
  #column = 0;

  constructor(text: string) {
    this.text = text;
    this.skip(0);
  }

  /** A tab stays until the last of its columns is taken. */
  skip(columns: number): void {
    let index = 0;
    while (columns--) if (++this.#column % 4 === 0 || this.text[index] !== '\t') index++;
    const text = (this.text = this.text.slice(index));
    let column = this.#column;
    for (index = 0; text[index] === ' ' || text[index] === '\t'; index++)
      column += text[index] === ' ' ? 1 : 4 - (column % 4);
    this.indent = column - this.#column;
    this.content = text.slice(index).trimEnd();
  }

  outdent(columns: number): void {
    this.skip(Math.min(columns, this.indent));
  }

  /** Takes a quote's marker, if there is one. */
  skipQuote(): boolean {
    if (this.indent >= CODE_INDENT || this.content[0] !== '>') return false;
    this.skip(this.indent + 1);
    this.outdent(1);
    return true;
  }

  /** Takes what a line needs to go on with a quote or an item, if it has that. */
  continues({list, indent, children}: Block): boolean {
    if (!list) return this.skipQuote();
    const isInside = this.content ? this.indent >= indent! : children.length > 0;
    if (isInside) this.outdent(indent!);
    return isInside;
  }
}

/** The top-level blocks of a text whose lines end in `\n`. */
export function readBlocks(text: string): Block[] {
  const root: Block = {tag: '', start: 0, children: [], lines: []};
  /** The quotes and items that the last line was in, and how many of them this one is in. */
  const open = [root];
  let depth = 0;
  /** The paragraph, table or code that may take more lines. */
  let leaf: Block | undefined;
  /** After a blank line, the depth of the quote that it was in. It loosens no list outside that. */
  let blankDepth = Infinity;
  let start = 0;

  function add(tag: string, details?: Partial<Block>, parent = open[depth]): Block {
    const block = {tag, start, children: [], lines: [], ...details};
    if (depth >= blankDepth && parent.children.length) (parent.list ?? parent).isLoose = true;
    parent.children.push(block);
    open.length = depth + 1;
    leaf = undefined;
    return block;
  }

  /** The leaf of this kind that the line would go on with, other than lazily. */
  const leafHere = (tag: string): Block | undefined =>
    leaf?.tag === tag && depth === open.length - 1 ? leaf : undefined;

  function openItem(line: Line): Block | undefined {
    const {indent, content} = line;
    const marker = indent < CODE_INDENT && !RULE.test(content) && ITEM.exec(content)?.[0];
    // Prose can wrap before a year or a dash.
    if (!marker || (leafHere('p') && (marker === content || !/^1?\D/.test(marker))))
      return undefined;
    line.skip(indent + marker.length);
    const gap = line.content && line.indent <= CODE_INDENT ? line.indent : 1;
    line.outdent(gap);
    const last = open[depth].children.at(-1);
    const list =
      last && last.marker?.at(-1) === marker.at(-1) ? last : add(marker[1] ? 'ol' : 'ul', {marker});
    return add('li', {list, indent: indent + marker.length + gap}, list);
  }

  function readLeaf({text, content, indent}: Line): void {
    const above = leafHere('p');
    // An indented line only gets here in a paragraph, where it starts nothing.
    const opening = indent < CODE_INDENT ? content : '';
    const heading = HEADING.exec(opening);
    const fence = FENCE.exec(opening);
    const definition = leaf?.tag !== 'p' && definitionIn(opening);
    if (above && UNDERLINE.test(opening)) {
      above.tag = opening[0] === '=' ? 'h1' : 'h2';
      leaf = undefined;
    } else if (RULE.test(opening)) {
      add('hr');
    } else if (heading) {
      add(`h${heading[1].length}`, {lines: [withoutClosingHashes(heading[2])]});
    } else if (fence) {
      leaf = add('pre', {marker: fence[0], indent});
    } else if (definition) {
      add('');
      (root.children.at(-1)!.definitions ??= []).push(definition);
    } else {
      if (leaf?.tag !== 'p' && !leafHere('table')) leaf = add('p');
      leaf!.lines.push(text.trimStart());
      if (above && isTableRule(opening, above.lines.at(-2)!)) {
        above.tag = 'table';
        above.lead = above.lines.splice(0, above.lines.length - 2);
      }
    }
  }

  function readLine(line: Line): void {
    for (depth = 0; depth < open.length - 1 && line.continues(open[depth + 1]);) depth++;
    const code = leafHere('pre');
    const isBlank = !line.content && !code?.marker;

    if (code && (code.marker || isBlank || line.indent >= CODE_INDENT)) {
      if (
        code.marker &&
        line.indent < CODE_INDENT &&
        line.content.startsWith(code.marker) &&
        /^(.)\1*$/.test(line.content)
      ) {
        leaf = undefined;
      } else {
        line.outdent(code.indent!);
        code.lines.push(line.text);
      }
    } else {
      for (
        let block;
        depth < DEEPEST_NESTING && (block = line.skipQuote() ? add('blockquote') : openItem(line));
      )
        depth = open.push(block) - 1;
      if (!line.content) {
        open.length = depth + 1;
        leaf = undefined;
      } else if (line.indent >= CODE_INDENT && leaf?.tag !== 'p') {
        line.skip(CODE_INDENT);
        leaf = add('pre', {indent: CODE_INDENT, lines: [line.text]});
      } else {
        readLeaf(line);
      }
    }
    blankDepth = isBlank ? open.findLastIndex(({list}) => !list) : Infinity;
  }

  for (const line of text.split('\n')) {
    readLine(new Line(line));
    start += line.length + 1;
  }
  return root.children;
}
