import type {Attributes, ElementView, View} from '../../../src/markdown/view.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {equal} from '../../../src/util/json.js';
import type {UrlKind} from '../../contract.js';
import {withoutPilesOfMarks} from './layout-cost.js';

const REMEMBERED_IMAGES = 32;

/** Returns the URL to use, or undefined if the policy refuses it. */
type UrlResolver = (url: string, kind: UrlKind) => string | undefined;

interface ImageAttributes {
  /** As written, before the policy saw it. */
  readonly src: string;
  readonly alt: string;
  readonly title?: string;
}

interface AllowedImage {
  readonly src: string;
  readonly element: HTMLElement;
}

interface RefusedImage extends ImageAttributes {
  /** Its alternative text, which shows in its place. */
  readonly standIn: Text;
}

function createText(text: string): Text {
  return new Text(withoutPilesOfMarks(text));
}

function updateText(node: Text, written: string): void {
  const text = withoutPilesOfMarks(written);
  // Appending keeps a selection in the text, where setting it would not.
  if (text.startsWith(node.data)) node.appendData(text.slice(node.length));
  else node.data = text;
}

/** Writes views into the DOM, one node for each view, and keeps the nodes that can stay. */
export class ViewWriter {
  readonly #resolveUrl: UrlResolver;
  /** Oldest first. */
  readonly #allowedImages: AllowedImage[] = [];
  /** Those since the last call of `restoreImages`. */
  #refusedImages: RefusedImage[] = [];

  constructor(resolveUrl: UrlResolver) {
    this.#resolveUrl = resolveUrl;
  }

  /**
   * Changes the nodes from `first` on, which show the views `before`, to show the views `after`.
   * Returns the node that follows them.
   */
  patch(
    parent: ParentNode,
    first: ChildNode | null,
    before: readonly View[],
    after: readonly View[],
  ): ChildNode | null {
    let node = first;
    for (let index = 0; index < before.length || index < after.length; index++) {
      const previous = before[index];
      const next = after[index];
      if (previous === undefined || !node) {
        if (next !== undefined) parent.insertBefore(this.#create(next), node);
        continue;
      }
      const following = node.nextSibling;
      if (next === undefined) {
        node.remove();
      } else if (previous !== next) {
        const isUpdated = this.#updateInPlace(node, previous, next);
        if (!isUpdated) node.replaceWith(this.#create(next));
      }
      node = following;
    }
    return node;
  }

  /**
   * While the text holds something that was typed, the policy refuses every image. This puts back
   * one that it allowed before and that a patch has taken out of `root`, which makes no request.
   */
  restoreImages(root: ParentNode): void {
    for (const {src, alt, title, standIn} of this.#refusedImages) {
      const spare = this.#allowedImages.find(
        (image) => image.src === src && !root.contains(image.element),
      );
      if (!spare) continue;
      spare.element.setAttribute('alt', alt);
      setAttribute(spare.element, 'title', title);
      standIn.replaceWith(spare.element);
    }
    this.#refusedImages = [];
  }

  /** Returns false if the node cannot show `next`, and must be replaced. */
  #updateInPlace(node: ChildNode, previous: View, next: View): boolean {
    if (typeof next === 'string') {
      if (typeof previous !== 'string' || !(node instanceof Text)) return false;
      updateText(node, next);
      return true;
    }
    if (typeof previous === 'string') return false;
    // The stand-in for a refused link or image fails this test, so the policy is asked again.
    const isSameElement = node instanceof Element && node.localName === next.tag;
    if (!isSameElement || !equal(previous.attributes, next.attributes)) return false;
    this.patch(node, node.firstChild, previous.children, next.children);
    return true;
  }

  #create(item: View): ChildNode {
    if (typeof item === 'string') return createText(item);
    if (item.tag === 'a') return this.#createLink(item);
    if (item.tag === 'img') return this.#createImage(item);
    return this.#createElement(item.tag, item.children, item.attributes);
  }

  #createLink({children, attributes}: ElementView): HTMLElement {
    const href = this.#resolveUrl(attributes?.href ?? '', 'link');
    if (!href) return this.#createElement('span', children);
    return this.#createElement('a', children, {...attributes, href});
  }

  #createImage({attributes = {}}: ElementView): ChildNode {
    const {src = '', alt = '', title} = attributes;
    const allowedUrl = this.#resolveUrl(src, 'media');
    if (!allowedUrl) {
      const standIn = createText(alt);
      this.#refusedImages.push({src, alt, title, standIn});
      return standIn;
    }
    // The referrer policy comes first, so that it is in force when `src` is set.
    const allowed = {referrerpolicy: 'no-referrer', ...attributes, src: allowedUrl};
    const element = this.#createElement('img', [], allowed);
    this.#allowedImages.push({src, element});
    if (this.#allowedImages.length > REMEMBERED_IMAGES) this.#allowedImages.shift();
    return element;
  }

  #createElement(tag: string, children: readonly View[], attributes?: Attributes): HTMLElement {
    const element = document.createElement(tag);
    for (const name in attributes) {
      const value = attributes[name];
      if (value !== undefined) element.setAttribute(name, value);
    }
    for (const child of children) element.append(this.#create(child));
    return element;
  }
}
