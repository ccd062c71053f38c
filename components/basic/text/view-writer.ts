import {equal} from '../../../src/util/json.js';
import type {UrlKind} from '../../contract.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {drawable} from './layout-cost.js';
import type {ElementView, View} from './view.js';

const REMEMBERED_IMAGES = 32;

/** Writes one element's views into its DOM, one node for each view, and keeps the nodes that can stay. */
export class ViewWriter {
  readonly #resolveUrl: (url: string, kind: UrlKind) => string | undefined;
  /** Images that the policy allowed, oldest first, each with its address as written. */
  readonly #images: [url: string, image: HTMLImageElement][] = [];
  #refused: [image: ElementView, standIn: Text][] = [];

  constructor(resolveUrl: (url: string, kind: UrlKind) => string | undefined) {
    this.#resolveUrl = resolveUrl;
  }

  /** Makes the nodes from `first` on, which show `before`, show `after`. Returns the node that follows them. */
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
      if (next === undefined) node.remove();
      else if (previous !== next && !this.#update(node, previous, next))
        node.replaceWith(this.#create(next));
      node = following;
    }
    return node;
  }

  /**
   * While the text holds something that was typed, the policy refuses every image. One that it allowed before, and that
   * the patches have taken out of `root`, is put back: that makes no request.
   */
  restoreImages(root: ParentNode): void {
    for (const [{attributes}, standIn] of this.#refused) {
      const image = this.#images.find(
        ([url, element]) => url === attributes?.src && !root.contains(element),
      )?.[1];
      if (!image) continue;
      image.alt = attributes!.alt!;
      setAttribute(image, 'title', attributes!.title);
      standIn.replaceWith(image);
    }
    this.#refused = [];
  }

  #update(node: ChildNode, previous: View, next: View): boolean {
    if (typeof previous === 'string' || typeof next === 'string') {
      if (typeof previous !== typeof next || !(node instanceof Text)) return false;
      const text = drawable(next as string);
      // Appending keeps a selection in the text, where setting it would not.
      if (text.startsWith(node.data)) node.appendData(text.slice(node.length));
      else node.data = text;
      return true;
    }
    // The stand-in for a refused link or image has another name, so the policy is asked again.
    if ((node as Element).localName !== next.tag || !equal(previous.attributes, next.attributes))
      return false;
    this.patch(node as Element, node.firstChild, previous.children, next.children);
    return true;
  }

  #create(item: View): ChildNode {
    if (typeof item === 'string') return new Text(drawable(item));
    let {tag, attributes} = item;
    if (tag === 'a') {
      const href = this.#resolveUrl(attributes!.href!, 'link');
      [tag, attributes] = href ? [tag, {...attributes, href}] : ['span', undefined];
    } else if (tag === 'img') {
      const src = this.#resolveUrl(attributes!.src!, 'media');
      if (!src) {
        const standIn = new Text(drawable(attributes!.alt!));
        this.#refused.push([item, standIn]);
        return standIn;
      }
      attributes = {referrerpolicy: 'no-referrer', ...attributes, src};
    }

    const element = document.createElement(tag);
    for (const name in attributes)
      if (attributes[name] !== undefined) element.setAttribute(name, attributes[name]);
    for (const child of item.children) element.append(this.#create(child));
    if (
      tag === 'img' &&
      this.#images.push([item.attributes!.src!, element as HTMLImageElement]) > REMEMBERED_IMAGES
    )
      this.#images.shift();
    return element;
  }
}
