import {toText} from '../../../src/util/coerce.js';
import type {Accessibility, ComponentState} from '../../contract.js';
import {BaseElement} from '../../base/base-element.js';
import {setAttribute, setName} from '../../../src/util/dom/write-dom.js';
import {MarkdownRenderer} from './markdown-renderer.js';
import {pendingWork} from './scheduler.js';
import {isPlainWords, type HeadingTag} from './sections.js';
import {hostStyles, markdownStyles} from './text.styles.js';

export type TextVariant = HeadingTag | 'caption' | 'body';

const ALL_PARTS = 'heading,caption,link,image,code,code-block,quote,table';

const isHeading = (variant?: string): variant is HeadingTag => /^h[1-5]$/.test(variant ?? '');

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
export class A2uiText extends BaseElement implements ComponentState {
  static tag = 'a2ui-text';
  static parts: readonly string[] = ALL_PARTS.split(',');
  static exportsOwnParts = true;
  static hostStyles = hostStyles;

  readonly #root = this.attachShadow({mode: 'open'});
  #text = '';
  #variant?: TextVariant;
  #accessibility?: Accessibility;
  /** The one node of plain words, while that is what shows. */
  #words?: Text;
  #caption?: HTMLElement;
  #exported?: string;
  #markdown?: MarkdownRenderer;
  /** It draws once it is connected, so that setting both its props costs one render. */
  #isLive = false;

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

  /** `h1` to `h5` make a real heading. The default is `body`. */
  get variant(): TextVariant | undefined {
    return this.#variant;
  }

  set variant(variant: TextVariant | undefined) {
    const isSame = (variant ?? 'body') === (this.#variant ?? 'body');
    this.#variant = variant;
    if (isSame) return;
    this.#words = this.#caption = undefined;
    this.#render();
  }

  get accessibility(): Accessibility | undefined {
    return this.#accessibility;
  }

  set accessibility(accessibility: Accessibility | undefined) {
    if (accessibility === this.#accessibility) return;
    this.#accessibility = accessibility;
    // An element without a role may not have a name.
    setAttribute(this, 'role', (accessibility?.label || accessibility?.description) && 'group');
    setName(this, accessibility?.label, accessibility?.description);
  }

  /** Undefined when all is shown, as plain words are at once. */
  get updateComplete(): Promise<void> | undefined {
    return this.#markdown && pendingWork(this);
  }

  connectedCallback(): void {
    if (this.#isLive) return this.#markdown?.connect();
    this.#isLive = true;
    this.#render();
  }

  #render(): void {
    if (!this.#isLive) return;
    const text = this.#text;
    const variant = this.#variant;
    const heading = isHeading(variant) ? variant : undefined;
    const isPlain = isPlainWords(text);
    // A screen reader would announce an empty heading.
    const isEmptyHeading = heading && !text.trim();
    if (!isPlain || isEmptyHeading) this.#words = undefined;
    if (this.#words) {
      this.#words.data = text;
      return;
    }
    if (variant === 'caption') this.#caption ??= this.#wrap('div', 'caption');
    // Reading this attribute costs the browser as much as the rest of a plain Text does, and restyles every part.
    const parts = !isPlain ? ALL_PARTS : heading ? 'heading' : this.#caption && 'caption';
    if (parts && parts !== this.#exported)
      this.setAttribute('exportparts', (this.#exported = parts));
    if (!isPlain) {
      if (!this.#markdown) this.#root.adoptedStyleSheets.push(markdownStyles.styleSheet!);
      return (this.#markdown ??= new MarkdownRenderer(this)).show(
        this.#caption ?? this.#root,
        text,
        heading,
      );
    }
    this.#markdown?.release();
    if (isEmptyHeading) return this.#root.replaceChildren();
    // Test tools such as Playwright find no text that is a direct child of a shadow root.
    (
      this.#caption ?? this.#wrap(heading ?? 'span', heading && `heading ${heading} words`)
    ).replaceChildren((this.#words = new Text(text)));
  }

  #wrap(tag: string, part?: string): HTMLElement {
    const wrapper = document.createElement(tag);
    if (part) wrapper.setAttribute('part', part);
    this.#root.replaceChildren(wrapper);
    return wrapper;
  }
}
