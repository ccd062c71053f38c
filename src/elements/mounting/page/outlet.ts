import {BaseElement} from '../../../../components/base/fast-element.js';
import {shadowHostOf} from '../../shadow-host.js';
import {A2uiProvider} from '../../surface/provider.js';
import type {PageChild} from './page-child.js';

let slotCount = 0;

/** The shadow hosts between an element of a surface and the page's own tree, innermost first. */
function hostsAround(element: Element): Element[] {
  const host = shadowHostOf(element);
  if (!host) return [];
  // The chat has its surfaces in a shadow root of its own.
  const outer = shadowHostOf(host);
  return outer instanceof A2uiProvider ? [host, outer] : [host];
}

/**
 * Stands in a surface's shadow tree for content that lives in the page's own tree, where the page's
 * CSS reaches it. The content is a child of the surface element, and shows through a slot in here.
 */
export abstract class Outlet extends BaseElement {
  /** The `slot` that its content must have. */
  readonly slotName = `a2ui-${++slotCount}`;
  #hosts: readonly Element[] = [];
  /** Passes the content on, where the surface is itself in a shadow root. */
  #relay: HTMLSlotElement | undefined;

  constructor() {
    super();
    this.className = 'outlet';
    this.append(this.#makeSlot());
  }

  /** Shows these, and no others, inside its content. */
  abstract setChildren(children: readonly PageChild[]): void;

  /** Makes its content a child of `parent`, or takes it off the page. */
  protected abstract moveContentTo(parent: Element | undefined): void;

  connectedCallback(): void {
    this.followHosts();
  }

  /** One that is only being moved, or is parked with its whole surface, keeps its content. */
  disconnectedCallback(): void {
    queueMicrotask(() => this.followHosts());
  }

  protected followHosts(): void {
    const former = this.#hosts;
    const hosts = hostsAround(this);
    if (hosts[0] !== former[0] || hosts[1] !== former[1]) {
      this.#hosts = hosts;
      this.#relay?.remove();
      this.#relay = hosts.length > 1 ? hosts[0].appendChild(this.#makeSlot()) : undefined;
      this.#relay?.setAttribute('slot', this.slotName);
    }
    this.moveContentTo(hosts.at(-1));
  }

  #makeSlot(): HTMLSlotElement {
    const slot = document.createElement('slot');
    slot.name = this.slotName;
    return slot;
  }
}
