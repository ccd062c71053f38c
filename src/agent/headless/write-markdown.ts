import {isBlock, oneLine, wordsOf} from '../../../catalogs/reading/blocks.js';
import {type ElementView, textOf, type View} from '../../markdown/view.js';
import {asCode, escapeAddress, escapeInline, escapeLineStart, fenceFor} from './escape-markdown.js';

const MARKS: Record<string, string | undefined> = {strong: '**', em: '*', del: '~~'};
const RULES: Record<string, string | undefined> = {left: ':--', center: ':-:', right: '--:'};
const OWN_SYNTAX = /^(a|code|button|input)$/;
const EMAIL = /^[\w.+-]+@[a-z\d]+([.-][a-z\d]+)+$/i;
const LINE_END = /\r\n?|[\n\u2028\u2029]/;

const elementsIn = ({children}: ElementView): ElementView[] =>
  children.filter((child) => typeof child !== 'string');

/** Neighbouring texts become one, or syntax could be made of their parts. */
function flatten(views: readonly View[], marked: readonly string[], flat: View[] = []): View[] {
  for (const item of views) {
    if (typeof item === 'string' || item.tag === 'br') {
      const text = typeof item === 'string' ? item : '\n';
      const last = flat.at(-1);
      if (typeof last === 'string') flat[flat.length - 1] = last + text;
      else flat.push(text);
      continue;
    }
    const isMarked = MARKS[item.tag] && !marked.includes(item.tag) && wordsOf([item]);
    if (isMarked || OWN_SYNTAX.test(item.tag)) flat.push(item);
    else flatten(item.children, marked, flat);
  }
  return flat;
}

function indent(text: string, first: string, others: string): string {
  const lines = text.split('\n');
  return lines
    .map((line, index) => (line ? (index ? others : first) + line : others.trimEnd()))
    .join('\n');
}

interface InlinePlace {
  readonly isInTable: boolean;
  /** The kinds of emphasis around it. */
  readonly marked: readonly string[];
}

const IN_TEXT: InlinePlace = {isInTable: false, marked: []};

class MarkdownWriter {
  readonly #escapes: boolean;

  constructor(escapes: boolean) {
    this.#escapes = escapes;
  }

  blocks(views: readonly View[]): string {
    const written: string[] = [];
    let inline: View[] = [];
    for (const item of views) {
      if (typeof item === 'string' || !isBlock(item)) {
        inline.push(item);
        continue;
      }
      written.push(this.#paragraph(inline), this.#block(item));
      inline = [];
    }
    return [...written, this.#paragraph(inline)].filter(Boolean).join('\n\n');
  }

  #block(item: ElementView): string {
    const {tag, children} = item;
    switch (tag) {
      case 'p':
      case 'div':
        return this.blocks(children);
      case 'ul':
      case 'ol':
        return this.#list(item);
      case 'blockquote':
        return indent(this.blocks(children), '> ', '> ').replace(/^>$/, '');
      case 'pre': {
        const code = textOf(children).split(LINE_END).join('\n');
        const fence = fenceFor(code, 3);
        return `${fence}\n${code}\n${fence}`;
      }
      case 'hr':
        return '***';
      case 'table':
        return this.#table(item);
      default: {
        const words = oneLine(this.#inline(children, IN_TEXT));
        // Hashes at its end would close the heading.
        const text = this.#escapes ? words.replace(/(?<=^| )#(?=#*$)/, '\\#') : words;
        return text && `${'#'.repeat(Number(tag[1]))} ${text}`;
      }
    }
  }

  #paragraph(views: readonly View[]): string {
    const lines = this.#inline(views, IN_TEXT)
      .split(LINE_END)
      .map((line) => line.trim())
      .filter(Boolean);
    return this.#escapes ? lines.map(escapeLineStart).join('  \n') : lines.join('\n');
  }

  #list(list: ElementView): string {
    const start = Number(list.attributes?.start ?? 1);
    const contents = elementsIn(list).map(({children}) => this.blocks(children));
    const items = contents.map((content, index) => {
      const marker = list.tag === 'ol' ? `${start + index}. ` : '- ';
      return content ? indent(content, marker, ' '.repeat(marker.length)) : marker.trim();
    });
    return items.join(contents.some((content) => content.includes('\n\n')) ? '\n\n' : '\n');
  }

  #table(table: ElementView): string {
    const [headings, ...rows] = elementsIn(table).flatMap(elementsIn).map(elementsIn);
    const write = (cell: ElementView | undefined): string =>
      this.#inline(cell?.children ?? [], {isInTable: true, marked: []})
        .split(LINE_END)
        .join(' ')
        .trim();
    const lines = [
      headings.map(write),
      headings.map(({attributes}) => RULES[attributes?.align ?? ''] ?? '---'),
      ...rows.map((cells) => headings.map((_, index) => write(cells.at(index)))),
    ];
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  }

  #inline(views: readonly View[], place: InlinePlace): string {
    const pieces = flatten(views, place.marked)
      .map((item) => this.#piece(item, place))
      .filter(Boolean);
    if (!this.#escapes) return pieces.join('');
    const apartFromNext = (piece: string, index: number): string => {
      const seam = piece.slice(-1) + pieces[index + 1]?.[0];
      // These would make a picture of a link, and one fence of two.
      if (seam === '![') return `${piece.slice(0, -1)}\\!`;
      return seam === '``' ? `${piece} ` : piece;
    };
    return pieces.map(apartFromNext).join('');
  }

  #piece(item: View, place: InlinePlace): string {
    const {isInTable, marked} = place;
    if (typeof item === 'string') return this.#escapes ? escapeInline(item, isInTable) : item;
    const {tag, children, attributes = {}} = item;
    if (tag === 'code') return asCode(textOf(children), isInTable);
    if (tag === 'input') return attributes.checked === undefined ? '[ ] ' : '[x] ';
    const inner = this.#inline(children, {isInTable, marked: [...marked, tag]});
    if (tag === 'button') return `[${oneLine(inner)}]`;
    if (tag === 'a') {
      const address = escapeAddress(attributes.href ?? '');
      const words = wordsOf(children);
      if (EMAIL.test(words) && address === `mailto:${words}`) return `<${words}>`;
      const isBare = ['', address, address.replace(/\/$/, '')].includes(words);
      return isBare ? `<${address}>` : `[${oneLine(inner)}](${address})`;
    }
    // Emphasis cannot start or end with a space.
    const words = inner.trim();
    return inner.replace(words, () => MARKS[tag] + words + MARKS[tag]);
  }
}

/** Without `escapes`, each text is as it shows, for a reader that is not one of Markdown. */
export function writeMarkdown(views: readonly View[], {escapes = true} = {}): string {
  return new MarkdownWriter(escapes).blocks(views);
}
