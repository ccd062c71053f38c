import type {Attributes, ElementView, View} from '../../../src/markdown/view.js';
import {equal} from '../../../src/util/json.js';
import {withoutPilesOfMarks} from './layout-cost.js';
import {askOnPress, createLoadButton} from './stand-ins.js';
import type {TextUrls, UrlAnswer} from './text-urls.js';

function createText(text: string): Text {
  return new Text(withoutPilesOfMarks(text));
}

function updateText(node: Text, written: string): void {
  const text = withoutPilesOfMarks(written);
  // Appending keeps a selection in the text, where setting it would not.
  if (text.startsWith(node.data)) node.appendData(text.slice(node.length));
  else node.data = text;
}

function holdsImage({children}: ElementView): boolean {
  return children.some(
    (child) => typeof child !== 'string' && (child.tag === 'img' || holdsImage(child)),
  );
}

/** Writes views into the DOM, one node for each view, and keeps the nodes that can stay. */
export class ViewWriter {
  readonly #urls: TextUrls;
  /** While a link is being made, the buttons of its pictures, since it cannot hold them. */
  #buttonsAfterLink: HTMLElement[] | undefined;

  constructor(urls: TextUrls) {
    this.#urls = urls;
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

  /** Returns false if the node cannot show `next`, and must be replaced. */
  #updateInPlace(node: ChildNode, previous: View, next: View): boolean {
    if (typeof next === 'string') {
      if (typeof previous !== 'string' || !(node instanceof Text)) return false;
      updateText(node, next);
      return true;
    }
    if (typeof previous === 'string') return false;
    const isSameImage = next.tag === 'img' && equal(previous, next);
    if (isSameImage && node instanceof Element) return true;
    // The stand-in for a refused link or image fails this test, so the policy is asked again.
    const isSameElement = node instanceof Element && node.localName === next.tag;
    if (!isSameElement || !equal(previous.attributes, next.attributes)) return false;
    const isPictureLink = next.tag === 'a' && holdsImage(next);
    if (isPictureLink) return equal(previous.children, next.children);
    this.patch(node, node.firstChild, previous.children, next.children);
    return true;
  }

  #create(item: View): ChildNode {
    if (typeof item === 'string') return createText(item);
    if (item.tag === 'a') return this.#createLink(item);
    if (item.tag === 'img') return this.#createImage(item);
    return this.#createElement(item.tag, item.children, item.attributes);
  }

  #createLink(link: ElementView): HTMLElement {
    const buttons: HTMLElement[] = [];
    this.#buttonsAfterLink = buttons;
    const anchor = this.#createAnchor(link);
    this.#buttonsAfterLink = undefined;
    if (!buttons.length) return anchor;
    const group = document.createElement('span');
    group.append(anchor, ...buttons.flatMap((button) => [' ', button]));
    return group;
  }

  #createAnchor({children, attributes}: ElementView): HTMLElement {
    const url = attributes?.href ?? '';
    const answer = this.#urls.resolve(url, 'link');
    const {address, waiting} = answer;
    const node =
      address || waiting
        ? this.#createElement('a', children, {...attributes, href: address})
        : this.#createElement('span', children);
    if (waiting) askOnPress(node, waiting);
    this.#urls.note({node, url, kind: 'link', answer});
    return node;
  }

  #createImage({attributes = {}}: ElementView): ChildNode {
    const url = attributes.src ?? '';
    const answer = this.#urls.resolve(url, 'media');
    const node = this.#nodeForImage(attributes, answer);
    this.#urls.note({node, url, kind: 'media', answer});
    return node;
  }

  #nodeForImage(attributes: Attributes, {address, waiting}: UrlAnswer): ChildNode {
    const {alt = ''} = attributes;
    if (address) {
      // The referrer policy comes first, so that it is in force when `src` is set.
      const allowed = {referrerpolicy: 'no-referrer', ...attributes, src: address};
      return this.#createElement('img', [], allowed);
    }
    if (!waiting) return createText(alt);
    const {locale} = this.#urls;
    if (!this.#buttonsAfterLink) return createLoadButton(waiting, withoutPilesOfMarks(alt), locale);
    this.#buttonsAfterLink.push(createLoadButton(waiting, '', locale));
    return createText(alt || waiting.host);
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
