import type {Agent, Channel} from '../../engine/channel.js';

/** The element that a channel belongs to. */
export interface ChannelOwner extends HTMLElement {
  readonly lenient: boolean;
  /** The agent behind its own transport, or behind its provider's. */
  readonly currentAgent: Agent | undefined;
}

/** One of an element's ways in. It follows the element's settings, and its errors fire there. */
export class ElementChannel implements Channel {
  readonly element: ChannelOwner;
  readonly #ownAgent: Agent | undefined;

  constructor(element: ChannelOwner, ownAgent: Agent | undefined) {
    this.element = element;
    this.#ownAgent = ownAgent;
  }

  get agent(): Agent | undefined {
    return this.#ownAgent ?? this.element.currentAgent;
  }

  get isLenient(): boolean {
    return this.element.lenient;
  }
}

/** The element that opened a channel, if one did. */
export function elementOf(channel: Channel | undefined): HTMLElement | undefined {
  return channel instanceof ElementChannel ? channel.element : undefined;
}
