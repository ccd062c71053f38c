import type {HeadingTag} from '../../../src/markdown/sections.js';
import {isPlainWords} from '../../../src/markdown/single-line.js';
import {maskVerbatim, type TextRange} from '../../../src/markdown/verbatim.js';
import {toText} from '../../../src/util/coerce.js';
import {setAttribute, setName} from '../../../src/util/dom/write-dom.js';
import {FastElement} from '../../base/fast-element.js';
import type {Accessibility, ComponentState} from '../../contract.js';
import {MarkdownRenderer} from './markdown-renderer.js';
import {hostStyles, markdownStyles} from './text.styles.js';

export type TextVariant = HeadingTag | 'caption' | 'body';

const ALL_PARTS = 'heading,caption,link,image,code,code-block,quote,table';

function isHeading(variant: string | undefined): variant is HeadingTag {
  return /^h[1-5]$/.test(variant ?? '');
}

/**
 * Words, or markdown with GitHub's tables and task lists. Raw HTML shows as text.
 * It is made by the thousand, so it writes to the DOM directly, and plain words cost one span.
 *
 * @tag a2ui-text
 * @csspart heading - A heading, from the variant or from markdown.
 * @csspart caption - The box around a caption.
 * @csspart link - A link.
 * @csspart image - An image.
 * @csspart code - Code within a line.
 * @csspart code-block - A block of code.
 * @csspart quote - A block quote.
 * @csspart table - A table.
 */
export class A2uiText extends FastElement implements ComponentState {
  static tag = 'a2ui-text';
  static parts: readonly string[] = ALL_PARTS.split(',');
  static exportsOwnParts = true;
  static hostStyles = hostStyles;
  /**
   * The surface sets `verbatim` for the prop that goes to this property.
   * @internal
   */
  static markdownProperty = 'text';

  #text = '';
  #verbatim?: readonly TextRange[];
  #variant?: TextVariant;
  #accessibility?: Accessibility;
  /** The one node of plain words, while that is what shows. */
  #words?: Text;
  #caption?: HTMLElement;
  #exportedParts?: string;
  #markdown?: MarkdownRenderer;
  /** It draws nothing until it is first connected, so that setting both props costs one render. */
  #hasConnected = false;

  /** Words or markdown. */
  get text(): string {
    return this.#text;
  }

  set text(value: string | undefined) {
    const text = toText(value);
    if (text === this.#text) return;
    this.#text = text;
    this.#render();
  }

  /**
   * The parts of `text` that are not Markdown, because they were typed or put in by `${...}`.
   * @internal
   */
  get verbatim(): readonly TextRange[] | undefined {
    return this.#verbatim;
  }

  set verbatim(ranges: readonly TextRange[] | undefined) {
    this.#verbatim = ranges;
    // Markdown is drawn in a microtask, so new ranges are never seen on the old text.
    this.#render();
  }

  /** `h1` to `h5` make a real heading. The default is `body`. */
  get variant(): TextVariant | undefined {
    return this.#variant;
  }

  set variant(variant: TextVariant | undefined) {
    const isSame = (variant ?? 'body') === (this.#variant ?? 'body');
    this.#variant = variant;
    if (isSame) return;
    this.#words = undefined;
    this.#caption = undefined;
    this.#render();
  }

  get accessibility(): Accessibility | undefined {
    return this.#accessibility;
  }

  set accessibility(accessibility: Accessibility | undefined) {
    if (accessibility === this.#accessibility) return;
    this.#accessibility = accessibility;
    // An element without a role may not have a name.
    const isNamed = Boolean(accessibility?.label || accessibility?.description);
    setAttribute(this, 'role', isNamed ? 'group' : undefined);
    setName(this, accessibility?.label, accessibility?.description);
  }

  /** Undefined when all is shown, as plain words are at once. */
  get updateComplete(): Promise<void> | undefined {
    return this.#markdown?.pending;
  }

  connectedCallback(): void {
    if (this.#hasConnected) {
      this.#markdown?.hostReconnected();
      return;
    }
    this.#hasConnected = true;
    this.#render();
  }

  #render(): void {
    if (!this.#hasConnected) return;
    const heading = isHeading(this.#variant) ? this.#variant : undefined;
    if (this.#variant === 'caption') this.#caption ??= this.#replaceContent('div', 'caption');
    if (isPlainWords(this.#text)) this.#showWords(heading);
    else this.#showMarkdown(heading);
  }

  #showWords(heading: HeadingTag | undefined): void {
    // A screen reader would announce an empty heading, so none is made.
    const isEmptyHeading = heading && !this.#text.trim();
    if (this.#words && !isEmptyHeading) {
      this.#words.data = this.#text;
      return;
    }
    this.#markdown?.release();
    if (heading) this.#exportParts('heading');
    else if (this.#caption) this.#exportParts('caption');
    if (isEmptyHeading) {
      this.#words = undefined;
      this.root.replaceChildren();
      return;
    }
    this.#words = new Text(this.#text);
    const box = this.#boxForWords(heading);
    if (box === this.#caption) box.replaceChildren(this.#words);
    else box.appendChild(this.#words);
  }

  /** Test tools such as Playwright find no text that is a direct child of a shadow root. */
  #boxForWords(heading: HeadingTag | undefined): HTMLElement {
    if (heading) return this.#replaceContent(heading, `heading ${heading} words`);
    return this.#caption ?? this.#replaceContent('span');
  }

  #showMarkdown(heading: HeadingTag | undefined): void {
    this.#words = undefined;
    this.#exportParts(ALL_PARTS);
    if (!this.#markdown) {
      // Lit leaves `styleSheet` undefined only in browsers that cannot adopt style sheets.
      this.root.adoptedStyleSheets.push(markdownStyles.styleSheet!);
      this.#markdown = new MarkdownRenderer(this);
    }
    const text = maskVerbatim(this.#text, this.#verbatim);
    this.#markdown.show({box: this.#caption ?? this.root, text, heading});
  }

  /**
   * Only the parts in use are exported. Parsing this attribute costs the browser as much as all the
   * rest of a plain Text, and setting it restyles every part.
   */
  #exportParts(parts: string): void {
    if (parts === this.#exportedParts) return;
    this.#exportedParts = parts;
    this.setAttribute('exportparts', parts);
  }

  /** Makes a new element the only child of the shadow root. */
  #replaceContent(tag: string, part?: string): HTMLElement {
    const element = document.createElement(tag);
    if (part) element.setAttribute('part', part);
    // Appending is quicker, and most texts are drawn only once.
    if (this.root.firstChild) this.root.replaceChildren(element);
    else this.root.appendChild(element);
    return element;
  }
}
