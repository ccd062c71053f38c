import {ContextProvider} from '@lit/context';
import type {PropertyDeclarations, TemplateResult} from 'lit';
import {glyphStyles} from '../../../components/basic/icon/glyph.js';
import {A2uiText} from '../../../components/basic/text/text.js';
import {type SurfaceContext, surfaceContext} from '../../../components/contract.js';
import {baseStyles, buttonStyles, controlStyles} from '../../../components/styles/styles.js';
import {tokens} from '../../../components/styles/tokens.js';
import type {EngineCore} from '../../engine/core.js';
import type {Surface} from '../../engine/surface.js';
import {applyUrlPolicy} from '../../engine/url-policy.js';
import {causeOf} from '../../protocol/errors.js';
import {a2a} from '../../transports/a2a/a2a.js';
import type {Connection, ConnectionObserver} from '../../transports/connection.js';
import {isAbort, isAbortedWait} from '../../transports/turn-queue.js';
import {clone} from '../../util/json.js';
import {LangController, validLocale} from '../locale.js';
import {sharedSheetOf} from '../mounting/host-styles.js';
import {elementOf} from '../surface/element-channel.js';
import {A2uiProvider} from '../surface/provider.js';
import {chatView} from './chat-view.js';
import {chatStyles} from './chat.styles.js';
import {FollowScroll} from './follow-scroll.js';
import {checkSaved, type SavedChat} from './saved-chat.js';
import {surfaceParts} from './surface-parts.js';
import {Transcript, type UserEntry} from './transcript.js';

/**
 * A conversation with an agent: its words and surfaces in order, and a box to write in.
 * The parts of its surfaces and their components are its parts too.
 *
 * @tag a2ui-chat
 * @slot header - Above the conversation. It does not scroll.
 * @slot intro - At the start of the conversation.
 * @slot empty - Shown until something has been said.
 * @slot footer - Above the message box.
 * @csspart frame - The box around it all.
 * @csspart log - The conversation, which scrolls.
 * @csspart user-message - What the person wrote.
 * @csspart agent-message - What the agent wrote.
 * @csspart agent-surface - The element around one surface.
 * @csspart typing - Shows that an answer is on its way.
 * @csspart notice - Says that something was not sent, or that an answer was cut off.
 * @csspart retry - The button that sends it again.
 * @csspart fallback - Says that content could not be displayed.
 * @csspart composer - The message box and its button.
 * @csspart message-box - The text area.
 * @csspart send - The button, while it sends.
 * @csspart stop - The button, while it stops the answer.
 * @cssprop --a2ui-chat-width - The greatest width of the conversation inside the frame.
 * @fires {A2uiActionEvent} a2ui-action - The person raised an action. Cancelling it keeps it from
 * the transport.
 * @fires {A2uiTextEvent} a2ui-text - More of the agent's words.
 * @fires {Event} a2ui-turn-end - No answer is on its way any more. A good time to save.
 * @fires {A2uiErrorEvent} a2ui-error - A fault. It is logged to the console unless a listener
 * cancels it.
 */
export class A2uiChat extends A2uiProvider {
  static override styles = [
    tokens,
    baseStyles,
    controlStyles,
    buttonStyles,
    glyphStyles,
    chatStyles,
  ];
  static override properties: PropertyDeclarations = {
    agent: {noAccessor: true},
    placeholder: {},
    textOnly: {type: Boolean, attribute: 'text-only'},
  };

  /** The hint in the empty message box. */
  declare placeholder: string | undefined;
  /** Tells the agent of no catalog, so that it answers in words. */
  textOnly = false;

  readonly #transcript = new Transcript();
  readonly #lang = new LangController(this);
  readonly #scroll = new FollowScroll(this);
  readonly #textContext = new ContextProvider(this, {context: surfaceContext});
  #agent: string | undefined;
  /** The connection that the transcript is a conversation with. */
  #followedConnection: Connection | undefined;
  /** A session that was restored before there was a transport to take it. */
  #waitingSession: SavedChat['session'];
  #watched: {core: EngineCore; stop(): void} | undefined;
  #wasBusy = false;

  constructor() {
    super();
    this.addEventListener('a2ui-text', ({target, detail}) => {
      if (target === this) this.#change(() => this.#transcript.addText(detail));
    });
  }

  /**
   * The URL of an A2A agent: short for `transport = a2a(url)`. Another agent starts another
   * conversation.
   */
  get agent(): string | undefined {
    return this.#agent;
  }

  set agent(url: string | null | undefined) {
    if ((url || undefined) === this.#agent) return;
    this.#agent = url || undefined;
    this.transport = url ? a2a(url) : undefined;
  }

  /** Whether an answer is on its way. */
  get busy(): boolean {
    return this.connection?.isBusy ?? false;
  }

  /**
   * Says something as the person. Resolves when the answer has ended. A failure shows in the
   * conversation, with a retry.
   */
  override async send(text: string, options?: {signal?: AbortSignal}): Promise<void> {
    const entry: UserEntry = {kind: 'user', text};
    this.#followConnection();
    this.#startExchange(entry);
    try {
      await super.send(text, options);
    } catch (error) {
      if (isAbort(error) || options?.signal?.aborted) return;
      entry.hasFailed = true;
      this.requestUpdate();
      if (isAbortedWait(error)) return;
      const message = `The message was not sent: ${causeOf(error)}`;
      const {channel} = this;
      this.core.report({code: 'SEND_FAILED', surfaceId: '', path: '', message}, {channel});
    }
  }

  /** Stops the answers that are on their way. What has arrived stays. */
  stop(): void {
    this.connection?.stop();
  }

  /** The conversation as plain JSON. What was typed but not sent is in it only with `drafts`. */
  save({drafts = false} = {}): SavedChat {
    this.#followSurfaces();
    const messages = this.#transcript.toMessages({drafts});
    const session = this.transport?.session ?? this.#waitingSession;
    return session === undefined ? {messages} : {messages, session: clone(session)};
  }

  /** Replaces the conversation with a saved one, and goes on with that. Nothing is sent. */
  restore(saved: SavedChat): void {
    checkSaved(saved);
    this.#followConnection();
    this.#clear();
    if (this.transport) this.transport.session = clone(saved.session);
    else this.#waitingSession = clone(saved.session);
    for (const message of saved.messages) {
      if ('a2ui' in message) this.process(message.a2ui);
      else this.#change(() => this.#transcript.add({kind: message.role, text: message.text}));
    }
  }

  /** Starts a new conversation. */
  reset(): void {
    this.restore({messages: []});
  }

  /** Focuses the message box. */
  override focus(options?: FocusOptions): void {
    this.#messageBox?.focus(options);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // The agent's words are Text elements outside any surface, which would otherwise style them.
    const textStyles = sharedSheetOf(A2uiText);
    if (textStyles) this.shadowRoot?.adoptedStyleSheets.push(textStyles);
    return root;
  }

  protected override willUpdate(): void {
    this.#followConnection();
    super.willUpdate();
    this.#watch(this.isConnected ? this.core : undefined);
    this.#followSurfaces();
    const locale = validLocale(this.core.settings.locale ?? this.#lang.value);
    if (this.#textContext.value?.locale !== locale) {
      this.#textContext.setValue({locale, disabled: false, resolveUrl: this.#resolveUrl});
    }
  }

  protected override render(): TemplateResult {
    return chatView({
      entries: this.#transcript.entries,
      locale: this.#textContext.value.locale,
      placeholder: this.placeholder ?? undefined,
      surfaceParts: surfaceParts(this.core.settings.catalogs),
      isBusy: this.busy,
      isDisabled: this.disabled,
      hasDraft: Boolean(this.#messageBox?.value.trim()),
      onInput: () => this.requestUpdate(),
      onSubmit: () => this.#submit(),
      onStop: () => this.stop(),
      onRetry: (entry) => this.#retry(entry),
    });
  }

  /** @internal */
  protected override async contentSettled(): Promise<unknown> {
    await super.contentSettled();
    const texts = [...this.renderRoot.querySelectorAll<A2uiText>('a2ui-text')];
    return Promise.all(texts.map((text) => text.updateComplete));
  }

  get #messageBox(): HTMLTextAreaElement | null | undefined {
    return this.shadowRoot?.querySelector('textarea');
  }

  readonly #observer: ConnectionObserver = {
    onAction: (reply) => {
      const text = 'action' in reply ? reply.action.userMessage : undefined;
      this.#startExchange(text ? {kind: 'user', text} : undefined);
    },
    onChange: () => {
      const hasEnded = this.#wasBusy && !this.busy;
      this.#wasBusy = this.busy;
      this.requestUpdate();
      if (!hasEnded) return;
      // It waits a task, so that a message whose turn has failed is marked by then.
      const event = new Event('a2ui-turn-end', {bubbles: true, composed: true});
      setTimeout(() => this.dispatchEvent(event));
    },
    onBrokenAnswer: () => this.#change(() => this.#transcript.add({kind: 'cut'})),
    onNothingToShow: () => this.#change(() => this.#transcript.addFallback()),
  };

  readonly #resolveUrl: SurfaceContext['resolveUrl'] = (text, kind) => {
    const request = {text, base: document.baseURI, kind, surfaceId: '', isTyped: false};
    try {
      return applyUrlPolicy(this.core.settings.urlPolicy, request);
    } catch {
      return undefined;
    }
  };

  /** Changes the transcript, after the surfaces that came before have taken their place. */
  #change(change: () => void): void {
    this.#followSurfaces();
    change();
    this.requestUpdate();
  }

  #startExchange(entry: UserEntry | undefined): void {
    this.#change(() => {
      this.#scroll.startAt(this.#transcript.entries.length);
      if (entry) this.#transcript.add(entry);
    });
  }

  /** An engine may be shared, and other elements' surfaces are no part of the conversation. */
  #ownSurfaces(): Surface[] {
    return [...this.core.surfaces.values()].filter(({channel}) => elementOf(channel) === this);
  }

  #followSurfaces(): void {
    this.#transcript.followSurfaces(this.#ownSurfaces());
  }

  /** What was said to one agent is not for the next. */
  #followConnection(): void {
    const {connection} = this;
    if (connection) connection.isTextOnly = this.textOnly;
    if (connection === this.#followedConnection) return;
    if (this.#followedConnection) this.#clear();
    this.#followedConnection = connection;
    if (!connection) return;
    connection.observer = this.#observer;
    if (this.#waitingSession !== undefined) connection.transport.session = this.#waitingSession;
    this.#waitingSession = undefined;
  }

  #watch(core: EngineCore | undefined): void {
    if (core === this.#watched?.core) return;
    this.#watched?.stop();
    this.#watched = core && {core, stop: core.subscribe({onSurfaces: () => this.requestUpdate()})};
  }

  #clear(): void {
    this.#followedConnection?.reset();
    const channels = new Set(this.#ownSurfaces().flatMap(({channel}) => channel ?? []));
    for (const channel of channels) this.core.deleteFrom(channel);
    this.#transcript.clear();
    this.#scroll.startAt(undefined);
    this.requestUpdate();
  }

  #submit(): void {
    const box = this.#messageBox;
    const text = box?.value.trim();
    box?.focus();
    if (!box || !text) return;
    box.value = '';
    void this.send(text);
  }

  #retry(entry: UserEntry): void {
    this.#transcript.remove(entry);
    this.focus();
    void this.send(entry.text);
  }
}
