// Finds the blocks of CommonMark, and GitHub's tables. Each line is read once, in three steps: it
// continues some of the open quotes and items, may open new ones, and gives the rest to a leaf.
import type {Block, Code, Item, List, Outline, Paragraph, Quote, Table} from './block.js';
import {
  canInterruptParagraph,
  closesFence,
  fenceOf,
  isRule,
  isTableRule,
  itemMarkerOf,
  readHeading,
  underlineLevelOf,
} from './block-syntax.js';
import {CODE_INDENT, Line} from './line.js';
import {readDefinition, type LinkDefinition} from './links.js';

type Container = Quote | Item;
/** A block that may take more lines. */
type Leaf = Paragraph | Table | Code;

/** Markers past this many quotes and items stay text. */
const DEEPEST_NESTING = 20;

/** Takes off the line what it needs to go on with a container. Returns whether it had that. */
function continueContainer(container: Container, line: Line): boolean {
  if (container.kind === 'quote') return line.skipQuoteMarker();
  // A blank line ends only an item that is still empty.
  const isInside = line.content ? line.indent >= container.indent : container.children.length > 0;
  if (isInside) line.outdent(container.indent);
  return isInside;
}

class BlockReader {
  readonly #blocks: Block[] = [];
  readonly #starts: number[] = [];
  readonly #definitions: LinkDefinition[][] = [];
  /** The containers that the previous line was in, outermost first. */
  readonly #open: Container[] = [];
  /** How many of them the current line is in. */
  #depth = 0;
  /** The last block of the innermost open container, while it may take more lines. */
  #leaf?: Leaf;
  /**
   * A block that starts at this depth or deeper follows a blank line. A blank line within a quote
   * does not count outside that quote.
   */
  #blankDepth = Infinity;
  #lineStart = 0;

  read(text: string): Outline {
    for (const line of text.split('\n')) {
      this.#readLine(new Line(line));
      this.#lineStart += line.length + 1;
    }
    return {blocks: this.#blocks, starts: this.#starts, definitions: this.#definitions};
  }

  /** The innermost container that the current line is in. */
  get #container(): Container | undefined {
    return this.#depth > 0 ? this.#open[this.#depth - 1] : undefined;
  }

  get #siblings(): Block[] {
    return this.#container?.children ?? this.#blocks;
  }

  /** The leaf, if the current line is in all the containers around it. */
  get #reachedLeaf(): Leaf | undefined {
    return this.#depth === this.#open.length ? this.#leaf : undefined;
  }

  get #followsBlankLine(): boolean {
    return this.#depth >= this.#blankDepth;
  }

  #readLine(line: Line): void {
    const open = this.#open;
    this.#depth = 0;
    while (this.#depth < open.length && continueContainer(open[this.#depth], line)) this.#depth++;

    const leaf = this.#reachedLeaf;
    const code = leaf?.kind === 'code' ? leaf : undefined;
    const isBlank = !line.content && !code?.fence;
    if (code && (code.fence || isBlank || line.isIndentedAsCode)) {
      this.#continueCode(code, line);
    } else {
      this.#openContainers(line);
      this.#readContent(line);
    }
    this.#blankDepth = isBlank ? open.findLastIndex(({kind}) => kind === 'quote') + 1 : Infinity;
  }

  #continueCode(code: Code, line: Line): void {
    if (code.fence && !line.isIndentedAsCode && closesFence(line.content, code.fence)) {
      this.#leaf = undefined;
      return;
    }
    line.outdent(code.indent);
    code.lines.push(line.text);
  }

  #openContainers(line: Line): void {
    while (this.#depth < DEEPEST_NESTING) {
      const container = this.#openQuote(line) ?? this.#openItem(line);
      if (!container) return;
      this.#open.push(container);
      this.#depth++;
    }
  }

  #openQuote(line: Line): Quote | undefined {
    if (!line.skipQuoteMarker()) return undefined;
    const quote: Quote = {kind: 'quote', children: []};
    this.#add(quote);
    return quote;
  }

  #openItem(line: Line): Item | undefined {
    const {indent, content} = line;
    const marker = line.isIndentedAsCode ? undefined : itemMarkerOf(content);
    if (!marker) return undefined;
    const isInParagraph = this.#reachedLeaf?.kind === 'paragraph';
    if (isInParagraph && !canInterruptParagraph(marker, content)) return undefined;

    line.skip(indent + marker.length);
    // After a wider gap, the item starts with indented code.
    const gap = line.content && line.indent <= CODE_INDENT ? line.indent : 1;
    line.outdent(gap);
    const list = this.#listFor(marker);
    const item: Item = {kind: 'item', list, indent: indent + marker.length + gap, children: []};
    list.items.push(item);
    return item;
  }

  /** An item joins the list before it if their markers end in the same character. */
  #listFor(marker: string): List {
    const last = this.#siblings.at(-1);
    if (last?.kind === 'list' && last.marker.at(-1) === marker.at(-1)) {
      if (this.#followsBlankLine) last.isLoose = true;
      this.#closeDeeperBlocks();
      return last;
    }
    const list: List = {kind: 'list', marker, items: [], isLoose: false};
    this.#add(list);
    return list;
  }

  /** Reads what is left of the line after the markers of its containers. */
  #readContent(line: Line): void {
    const leaf = this.#leaf;
    if (!line.content) {
      this.#closeDeeperBlocks();
    } else if (!line.isIndentedAsCode) {
      const isRead = this.#underlineParagraph(line) || this.#startBlock(line);
      if (!isRead) this.#addText(line);
    } else if (leaf?.kind === 'paragraph') {
      leaf.lines.push(line.text.trimStart());
    } else {
      line.skip(CODE_INDENT);
      this.#addLeaf({kind: 'code', indent: CODE_INDENT, lines: [line.text]});
    }
  }

  /** Makes a heading of the paragraph above, if this line underlines it. */
  #underlineParagraph({content}: Line): boolean {
    const above = this.#reachedLeaf;
    if (above?.kind !== 'paragraph') return false;
    const level = underlineLevelOf(content);
    if (!level) return false;
    this.#replaceLeaf({kind: 'heading', level, lines: above.lines});
    return true;
  }

  /** Adds the rule, heading, fenced code or definition that this line starts, if it starts one. */
  #startBlock({content, indent}: Line): boolean {
    const block: Block | undefined = isRule(content) ? {kind: 'rule'} : readHeading(content);
    if (block) {
      this.#add(block);
      return true;
    }
    const fence = fenceOf(content);
    if (fence) {
      this.#addLeaf({kind: 'code', fence, indent, lines: []});
      return true;
    }
    const definition = this.#leaf?.kind === 'paragraph' ? undefined : readDefinition(content);
    if (!definition) return false;
    this.#add({kind: 'definition'});
    const topLevelIndex = this.#blocks.length - 1;
    this.#definitions[topLevelIndex] ??= [];
    this.#definitions[topLevelIndex].push(definition);
    return true;
  }

  #addText(line: Line): void {
    const text = line.text.trimStart();
    const above = this.#reachedLeaf;
    if (above?.kind === 'paragraph') {
      const header = above.lines[above.lines.length - 1];
      if (isTableRule(line.content, header)) {
        const table: Table = {kind: 'table', lead: above.lines.slice(0, -1), lines: [header, text]};
        this.#replaceLeaf(table);
        this.#leaf = table;
        return;
      }
    }
    // Only a paragraph goes on in a line that leaves out the markers of its containers.
    const leaf = this.#leaf?.kind === 'paragraph' ? this.#leaf : above;
    if (leaf && leaf.kind !== 'code') leaf.lines.push(text);
    else this.#addLeaf({kind: 'paragraph', lines: [text]});
  }

  #add(block: Block): void {
    const container = this.#container;
    if (!container) this.#starts.push(this.#lineStart);
    if (this.#followsBlankLine && container?.kind === 'item' && container.children.length > 0) {
      container.list.isLoose = true;
    }
    this.#siblings.push(block);
    this.#closeDeeperBlocks();
  }

  #addLeaf(leaf: Leaf): void {
    this.#add(leaf);
    this.#leaf = leaf;
  }

  #replaceLeaf(block: Block): void {
    const siblings = this.#siblings;
    siblings[siblings.length - 1] = block;
    this.#leaf = undefined;
  }

  /** Ends the leaf, and the containers that the current line is not in. */
  #closeDeeperBlocks(): void {
    this.#open.length = this.#depth;
    this.#leaf = undefined;
  }
}

/** The lines of `text` must end in `\n` alone. */
export function readBlocks(text: string): Outline {
  return new BlockReader().read(text);
}
