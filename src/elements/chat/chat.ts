import {ContextProvider} from '@lit/context';
import {type PropertyDeclarations, type PropertyValues, render} from 'lit';
import {type SurfaceContext, surfaceContext} from '../../../components/contract.js';
import {glyphStyles} from '../../../components/basic/icon/glyph.js';
import {baseStyles, buttonStyles, controlStyles} from '../../../components/styles/styles.js';
import {tokens} from '../../../components/styles/tokens.js';
import {A2uiText} from '../../../components/basic/text/text.js';
import type {Engine} from '../../engine/engine.js';
import {applyUrlPolicy} from '../../engine/url-policy.js';
import {causeOf} from '../../protocol/errors.js';
import {clone} from '../../util/json.js';
import {a2a} from '../../transports/a2a/a2a.js';
import {type Connection, type ConnectionObserver, isAbort} from '../../transports/connection.js';
import {sharedSheetOf} from '../mounting/host-styles.js';
import {LangController, validLocale} from '../surface/locale.js';
import {A2uiProvider} from '../surface/provider.js';
import {chatStyles} from './chat.styles.js';
import {chatView} from './chat-view.js';
import {FollowScroll} from './follow-scroll.js';
import {surfaceParts} from './surface-parts.js';
import {checkSaved, type SavedChat, Transcript, type UserEntry} from './transcript.js';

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
 * @fires {A2uiActionEvent} a2ui-action - The person raised an action. Cancelling it keeps it from the transport.
 * @fires {A2uiTextEvent} a2ui-text - More of the agent's words.
 * @fires {Event} a2ui-turn-end - No answer is on its way any more. A good time to save.
 * @fires {A2uiErrorEvent} a2ui-error - A fault. It is logged to the console unless a listener cancels it.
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
  #connection: Connection | undefined;
  /** Restored before there was a transport to take it. */
  #session: SavedChat['session'];
  #watched: {engine: Engine; stop(): void} | undefined;
  #wasBusy = false;

  constructor() {
    super();
    this.addEventListener(
      'a2ui-text',
      ({target, detail}) =>
        void (target === this && this.#change(() => this.#transcript.addText(detail))),
    );
  }

  /** The URL of an A2A agent: short for `transport = a2a(url)`. Another agent starts another conversation. */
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

  /** Says something as the person. Resolves when the answer has ended. A failure shows in the conversation, with a retry. */
  override async send(text: string, options?: {signal?: AbortSignal}): Promise<void> {
    const entry: UserEntry = {kind: 'user', text};
    this.#followConnection();
    this.#change(() => this.#scroll.startAt(this.#transcript.entries.push(entry) - 1));
    try {
      await super.send(text, options);
    } catch (error) {
      if (isAbort(error) || options?.signal?.aborted) return;
      this.#change(() => (entry.hasFailed = true));
      if (isAbort((error as Error | undefined)?.cause)) return;
      this.withEngine((engine) =>
        engine.report({
          code: 'SEND_FAILED',
          surfaceId: '',
          path: '',
          message: `The message was not sent: ${causeOf(error)}`,
        }),
      );
    }
  }

  /** Stops the answers that are on their way. What has arrived stays. */
  stop(): void {
    this.connection?.stop();
  }

  /** The conversation as plain JSON. What was typed into surfaces but not sent is in it only with `drafts`. */
  save({drafts = false} = {}): SavedChat {
    this.#followSurfaces();
    const session = this.transport?.session ?? this.#session;
    return {
      messages: this.#transcript.toMessages(drafts),
      ...(session !== undefined && {session: clone(session)}),
    };
  }

  /** Replaces the conversation with a saved one, and goes on with that. Nothing is sent. */
  restore(saved: SavedChat): void {
    checkSaved(saved);
    this.#followConnection();
    this.#clear();
    if (this.transport) this.transport.session = clone(saved.session);
    else this.#session = clone(saved.session);
    for (const message of saved.messages) {
      if ('a2ui' in message) this.process(message.a2ui);
      else
        this.#change(() => this.#transcript.entries.push({kind: message.role, text: message.text}));
    }
  }

  /** Starts a new conversation. */
  reset(): void {
    this.restore({messages: []});
  }

  /** Focuses the message box. */
  override focus(options?: FocusOptions): void {
    this.#box?.focus(options);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.replaceChildren();
    this.shadowRoot!.adoptedStyleSheets.push(sharedSheetOf(A2uiText)!);
    return root;
  }

  protected override update(changed: PropertyValues): void {
    this.#followConnection();
    super.update(changed);
    const engine = this.currentEngine;
    this.#watch(this.isConnected ? engine : undefined);
    this.#followSurfaces();
    const locale = validLocale(engine.locale ?? this.#lang.value);
    if (this.#textContext.value?.locale !== locale)
      this.#textContext.setValue({locale, disabled: false, resolveUrl: this.#resolveUrl});
    render(
      chatView({
        entries: this.#transcript.entries,
        locale,
        placeholder: this.placeholder ?? undefined,
        surfaceParts: surfaceParts(engine.catalogs),
        isBusy: this.busy,
        isDisabled: this.disabled,
        hasDraft: Boolean(this.#box?.value.trim()),
        onInput: () => this.requestUpdate(),
        onSubmit: () => this.#submit(),
        onStop: () => this.stop(),
        onRetry: (entry) => this.#retry(entry),
      }),
      this.renderRoot,
    );
  }

  protected override async contentSettled(): Promise<unknown> {
    await super.contentSettled();
    return Promise.all(
      [...this.renderRoot.querySelectorAll<A2uiText>('a2ui-text')].map(
        (text) => text.updateComplete,
      ),
    );
  }

  get #box(): HTMLTextAreaElement | null | undefined {
    return this.shadowRoot?.querySelector('textarea');
  }

  readonly #observer: ConnectionObserver = {
    onAction: (reply) =>
      this.#change(() => {
        const {entries} = this.#transcript;
        this.#scroll.startAt(entries.length);
        if ('action' in reply && reply.action.userMessage)
          entries.push({kind: 'user', text: reply.action.userMessage});
      }),
    onChange: () => {
      const [wasBusy, isBusy] = [this.#wasBusy, (this.#wasBusy = this.busy)];
      this.requestUpdate();
      // A task later, so that the message whose turn has failed is marked by then.
      if (wasBusy && !isBusy)
        setTimeout(() =>
          this.dispatchEvent(new Event('a2ui-turn-end', {bubbles: true, composed: true})),
        );
    },
    onBrokenAnswer: () => this.#change(() => this.#transcript.entries.push({kind: 'cut'})),
    onNothingToShow: () => this.#change(() => this.#transcript.addFallback()),
  };

  readonly #resolveUrl: SurfaceContext['resolveUrl'] = (url, kind) => {
    try {
      return applyUrlPolicy(
        url,
        document.baseURI,
        {kind, surfaceId: ''},
        false,
        this.currentEngine.urlPolicy,
      );
    } catch {
      return undefined;
    }
  };

  /** Surfaces that came before a change take their place first. */
  #change(change: () => unknown): void {
    this.#followSurfaces();
    change();
    this.requestUpdate();
  }

  #followSurfaces(): void {
    this.#transcript.followSurfaces(
      [...this.currentEngine.surfaces.values()].filter(({origin}) => this.isOwnOrigin(origin)),
    );
  }

  /** What was said to one agent is not for the next. */
  #followConnection(): void {
    const {connection} = this;
    if (connection) connection.isTextOnly = this.textOnly;
    if (connection === this.#connection) return;
    if (this.#connection) this.#clear();
    this.#connection = connection;
    if (!connection) return;
    connection.observer = this.#observer;
    if (this.#session !== undefined) connection.transport.session = this.#session;
    this.#session = undefined;
  }

  #watch(engine: Engine | undefined): void {
    if (engine === this.#watched?.engine) return;
    this.#watched?.stop();
    this.#watched = engine && {
      engine,
      stop: engine.subscribe({onSurfaces: () => this.requestUpdate()}),
    };
  }

  #clear(): void {
    const engine = this.currentEngine;
    this.#connection?.reset();
    for (const origin of new Set([...engine.surfaces.values()].map((surface) => surface.origin)))
      if (this.isOwnOrigin(origin)) engine.deleteFrom(origin!);
    this.#transcript.entries = [];
    this.#scroll.startAt(undefined);
    this.requestUpdate();
  }

  #submit(): void {
    const box = this.#box!;
    const text = box.value.trim();
    box.focus();
    if (!text) return;
    box.value = '';
    void this.send(text);
  }

  #retry(entry: UserEntry): void {
    this.#transcript.entries = this.#transcript.entries.filter((other) => other !== entry);
    this.focus();
    void this.send(entry.text);
  }
}
