import type {PropertyDeclarations, TemplateResult} from 'lit';
import {glyphStyles} from '../../../components/basic/icon/glyph.js';
import {A2uiText} from '../../../components/basic/text/text.js';
import {baseStyles, buttonStyles, controlStyles} from '../../../components/styles/styles.js';
import {tokens} from '../../../components/styles/tokens.js';
import type {EngineCore} from '../../engine/core.js';
import type {CoreListener, Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {ErrorCode} from '../../protocol/errors.js';
import {describeFailure} from '../../protocol/outcome.js';
import {a2a} from '../../transports/a2a/a2a.js';
import type {Connection} from '../../transports/connection.js';
import type {SavedTurns, TurnContent} from '../../transports/open-turns.js';
import {clone} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import {LangController} from '../locale.js';
import {DoubleClickController} from '../mounting/double-click.js';
import {sharedSheetOf} from '../mounting/host-styles.js';
import {elementOf} from '../surface/element-channel.js';
import {A2uiProvider} from '../surface/provider.js';
import {chatView} from './chat-view.js';
import {chatStyles} from './chat.styles.js';
import {Conversation} from './conversation.js';
import {FollowScroll} from './follow-scroll.js';
import {KeepFocus} from './keep-focus.js';
import {PersistenceController} from './persistence.js';
import {restoreConversation, saveConversation} from './save-conversation.js';
import {checkSaved, FORMAT_VERSION, type SavedChat} from './saved-chat.js';
import {sayingThrough} from './saying.js';
import {surfaceParts} from './surface-parts.js';
import {TextContext} from './text-context.js';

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
 * @csspart notice - Says that something was not sent, or that its answer did not come whole.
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
 * @fires {A2uiWarningEvent} a2ui-warning - Why a surface, or a part of one, is blank. It is logged
 * to the console unless a listener cancels it.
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
    persist: {},
    placeholder: {},
    textOnly: {type: Boolean, attribute: 'text-only'},
  };

  /** Keeps the conversation and all that is entered across a reload, under this key. */
  declare persist: string | null | undefined;
  /** The hint in the empty message box. */
  declare placeholder: string | undefined;
  /** Tells the agent of no catalog, so that it answers in words. */
  textOnly = false;
  /** @internal */
  override readonly say = sayingThrough((text) => this.send(text));

  readonly #conversation = new Conversation({
    surfaces: () => [...this.core.surfaces.values()].filter((surface) => this.#owns(surface)),
    surface: (id) => this.#ownSurface(id),
    onExchange: (index, isChange) => this.#scroll.startAt(index, {isChange}),
    onChange: () => this.requestUpdate(),
    onBusyChange: () => this.#onBusyChange(),
  });
  readonly #persistence = new PersistenceController(this, (message) =>
    this.#report('STORAGE_FAILED', message),
  );
  readonly #scroll = new FollowScroll(this);
  readonly #textContext = new TextContext(this);
  #draft = '';
  #agent: string | undefined;
  /** The connection that the transcript is a conversation with. */
  #followedConnection: Connection | undefined;
  /** What was restored before there was a transport to take it. */
  #waitingLink: {session: SavedChat['session']; turns: SavedTurns} | undefined;
  #watched: {core: EngineCore; stop(): void} | undefined;
  #wasBusy = false;

  constructor() {
    super();
    this.addController(new DoubleClickController(this));
    this.addController(new KeepFocus(this));
    this.addController(new LangController(this));
    this.addEventListener('a2ui-action', ({messageId}) => this.#conversation.onAction(messageId));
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
    this.#catchUp();
    await this.#sendOrShowFailure({id: randomId(), text, replies: []}, options?.signal);
  }

  /** Stops the answers that are on their way. What has arrived stays. */
  stop(): void {
    this.connection?.stop();
  }

  /**
   * The conversation as plain JSON. What was entered but not sent is in it only with `drafts`, and
   * an obscured value never is.
   */
  save({drafts = false} = {}): SavedChat {
    const {connection} = this;
    const waiting = this.#waitingLink;
    const session = connection?.transport.session ?? waiting?.session;
    const turns = waiting?.turns ?? connection?.openTurns.save({drafts});
    this.#conversation.followSurfaces();
    return this.core.sentSecrets.maskIn({
      version: FORMAT_VERSION,
      ...saveConversation(this.#conversation, {drafts, openTurns: turns?.unanswered ?? []}),
      ...clone(turns),
      ...(drafts && this.#draft && {draft: this.#draft}),
      ...(session !== undefined && {session: clone(session)}),
    });
  }

  /** Replaces the conversation with a saved one, and goes on with that. Nothing is sent. */
  restore(saved: SavedChat): void {
    checkSaved(saved);
    this.#catchUp();
    this.#clear();
    const {session, unanswered, dataModels} = saved;
    this.#waitingLink = clone({session, turns: {unanswered, dataModels}});
    this.#resumeLink();
    this.#draft = saved.draft ?? '';
    restoreConversation(this.#conversation, saved, (messages) => {
      this.process(messages);
      return this.#ownSurface(surfaceIdOf(messages[0]));
    });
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
    // While the page is being parsed, a saved surface's catalog may be yet to come.
    if (document.readyState !== 'loading') this.#persistence.follow();
    this.#watch(this.isConnected ? this.core : undefined);
    this.#conversation.followSurfaces();
    this.#textContext.update(this.locale);
  }

  protected override render(): TemplateResult {
    return chatView({
      entries: this.#conversation.transcript.entries,
      locale: this.locale,
      placeholder: this.placeholder ?? undefined,
      surfaceParts: surfaceParts(this.core.settings.catalogs),
      isBusy: this.busy,
      isDisabled: this.disabled,
      draft: this.#draft,
      onInput: (draft) => this.#setDraft(draft),
      onSubmit: () => this.#submit(),
      onStop: () => this.stop(),
      onRetry: (turn) => this.#retry(turn),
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

  /** Takes in the attributes and properties that were set since the last update. */
  #catchUp(): void {
    this.#followConnection();
    // Inline messages come first, so that a stored conversation takes their place.
    this.process([]);
    if (this.isConnected) this.#watch(this.core);
    this.#persistence.follow();
  }

  async #sendOrShowFailure(turn: TurnContent, signal?: AbortSignal): Promise<void> {
    const conversation = this.#conversation;
    const hasConnection = this.connection !== undefined;
    if (!hasConnection) conversation.onTurnStart(turn);
    const result = await this.sendTurn(turn, signal);
    if (!hasConnection) conversation.onTurnEnd(turn, result);
    const message = describeFailure('The message', result);
    if (message) this.#report('SEND_FAILED', message);
  }

  #report(code: ErrorCode, message: string): void {
    this.core.report({code, surfaceId: '', path: '', message}, {channel: this.channel});
  }

  #onBusyChange(): void {
    const hasEnded = this.#wasBusy && !this.busy;
    if (this.busy) this.#persistence.willSend();
    this.#wasBusy = this.busy;
    this.requestUpdate();
    if (!hasEnded) return;
    // It waits a task, so that a turn that has failed is marked by then.
    const event = new Event('a2ui-turn-end', {bubbles: true, composed: true});
    setTimeout(() => this.dispatchEvent(event));
  }

  /** An engine may be shared, and other elements' surfaces are no part of the conversation. */
  #owns({channel}: Surface): boolean {
    return elementOf(channel) === this;
  }

  #ownSurface(id: string): Surface | undefined {
    const surface = this.core.surfaces.get(id);
    return surface && this.#owns(surface) ? surface : undefined;
  }

  /** What was said to one agent is not for the next. */
  #followConnection(): void {
    const {connection} = this;
    if (connection) connection.isTextOnly = this.textOnly;
    if (connection === this.#followedConnection) return;
    if (this.#followedConnection) this.#clear();
    this.#followedConnection = connection;
    if (!connection) return;
    connection.observer = this.#conversation;
    this.#resumeLink();
  }

  #resumeLink(): void {
    const {connection} = this;
    const link = this.#waitingLink;
    if (!connection || !link) return;
    this.#waitingLink = undefined;
    connection.transport.session = link.session;
    connection.openTurns.restore(link.turns);
  }

  #watch(core: EngineCore | undefined): void {
    if (core === this.#watched?.core) return;
    this.#watched?.stop();
    const listener: CoreListener = {
      onSurfaces: () => this.requestUpdate(),
      willApply: (surfaceId, {answers, isReplay}) =>
        isReplay ? undefined : this.#conversation.willApply(surfaceId, answers),
    };
    this.#watched = core && {core, stop: core.subscribe(listener)};
  }

  #clear(): void {
    this.#followedConnection?.reset();
    const surfaces = [...this.core.surfaces.values()].filter((surface) => this.#owns(surface));
    const channels = new Set(surfaces.flatMap(({channel}) => channel ?? []));
    for (const channel of channels) this.core.deleteFrom(channel);
    this.#conversation.clear();
    this.#scroll.startAt(undefined);
    this.requestUpdate();
  }

  #setDraft(draft: string): void {
    this.#draft = draft;
    this.requestUpdate();
  }

  #submit(): void {
    const text = this.#messageBox?.value.trim();
    this.focus();
    if (!this.#messageBox || !text) return;
    // It is emptied at once, since a second Enter may come before the next render.
    this.#messageBox.value = '';
    this.#setDraft('');
    void this.send(text);
  }

  #retry(turn: TurnContent): void {
    if (this.#conversation.underWay.has(turn.id)) return;
    this.focus();
    void this.#sendOrShowFailure(turn);
  }
}
