import {LitElement, type PropertyDeclarations} from 'lit';
import type {TextRange} from '../../src/markdown/verbatim.js';
import {A2uiText} from '../basic/text/text.js';
import {defineElement} from './define-element.js';

function createText(): A2uiText {
  defineElement(A2uiText);
  const text = new A2uiText();
  // The surface's copy of these rules does not reach into another shadow tree.
  text.shadowRoot!.adoptedStyleSheets.push(A2uiText.hostStyles.styleSheet!);
  return text;
}

/** For a component whose `text` is Markdown, under the same rules as a Text's. */
export abstract class MarkdownElement extends LitElement {
  /** @internal */
  static markdownProperty = 'text';
  static override properties: PropertyDeclarations = {text: {}, verbatim: {attribute: false}};

  /** Words or Markdown. */
  text?: string;
  /** @internal */
  verbatim?: readonly TextRange[];

  #textElement?: A2uiText;

  /** The element that shows `text`, to be put in the template. */
  protected renderText(): HTMLElement {
    this.#textElement ??= createText();
    const element = this.#textElement;
    if (element.verbatim !== this.verbatim) element.verbatim = this.verbatim;
    element.text = this.text;
    return element;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    await this.#textElement?.updateComplete;
    return isDone;
  }
}
