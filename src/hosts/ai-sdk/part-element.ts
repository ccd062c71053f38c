import {html, type PropertyDeclarations, type TemplateResult} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import type {SurfaceContext} from '../../../components/contract.js';
import {surfaceParts} from '../../elements/chat/surface-parts.js';
import {A2uiProvider} from '../../elements/surface/provider.js';
import type {Engine} from '../../engine/engine.js';
import {ChatSession} from './chat-session.js';
import type {SdkChat, SdkPart} from './sdk-chat.js';
import {keyOf} from './timeline.js';

declare global {
  interface HTMLElementTagNameMap {
    'a2ui-part': A2uiPart;
  }
}

/**
 * Shows one part of a message in an AI SDK chat, and sends its actions as the chat's next turn. A
 * part that only updates an earlier card shows nothing itself.
 *
 * @tag a2ui-part
 * @fires {A2uiActionEvent} a2ui-action - The person raised an action. Cancelling it keeps it from
 * the chat.
 * @fires {A2uiErrorEvent} a2ui-error - A fault in one of the chat's surfaces, or a failure to send.
 */
export class A2uiPart extends A2uiProvider {
  static override properties: PropertyDeclarations = {
    chat: {attribute: false, noAccessor: true},
    content: {attribute: false},
  };

  /** A `data-a2ui` part, or the part of a tool whose input is A2UI. */
  declare content: SdkPart | undefined;

  /** @internal */
  override readonly say: SurfaceContext['say'] = async (text, element) =>
    this.#session?.say?.(text, element);

  #chat: SdkChat | undefined;
  #session: ChatSession | undefined;
  #key = '';

  /** What `useChat` returns, or a `Chat`. */
  get chat(): SdkChat | undefined {
    return this.#chat;
  }

  set chat(chat: SdkChat | undefined) {
    const session = chat && ChatSession.of(chat);
    this.#chat = chat;
    if (session === this.#session) return;
    this.#session?.leave(this);
    this.#session = session;
    this.requestUpdate();
  }

  /** @internal */
  protected override get inheritedEngine(): Engine | undefined {
    return this.#session?.engine;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const {chat, content} = this;
    this.#key = chat && content ? keyOf(content, chat) : '';
    if (this.isConnected) this.#session?.join(this, this.#key);
    else this.#session?.leave(this);
  }

  protected override render(): TemplateResult {
    const steps = this.#session?.steps;
    const ids = steps?.surfaceIdsOf(this.#key) ?? [];
    const parts = surfaceParts(this.core.settings.catalogs);
    const renderSurface = (id: string): TemplateResult =>
      html`<a2ui-surface
        surface-id=${id}
        exportparts=${parts}
        ?disabled=${steps?.isHeld(id)}
      ></a2ui-surface>`;
    return html`${repeat(ids, (id) => id, renderSurface)}`;
  }
}

/** A React `ref` that sets both properties. React itself sets none on what a server has rendered. */
export function partRef(chat: SdkChat, content: SdkPart): (element: A2uiPart | null) => void {
  return (element) => {
    if (element) Object.assign(element, {chat, content});
  };
}
