import {LitElement, type PropertyDeclarations} from 'lit';
import type {Upload} from '../../../components/contract.js';
import type {Agent, Channel} from '../../engine/channel.js';
import type {EngineCore} from '../../engine/core.js';
import {Engine} from '../../engine/engine.js';
import {type OriginList, TrustedOrigins} from '../../engine/trusted-origins.js';
import type {Input} from '../../protocol/messages.js';
import type {SendResult} from '../../protocol/outcome.js';
import {randomId} from '../../util/random-id.js';
import {connect} from '../../transports/connect.js';
import type {Connection} from '../../transports/connection.js';
import {IncomingStream} from '../../transports/incoming-stream.js';
import type {TurnContent} from '../../transports/open-turns.js';
import type {Source} from '../../transports/read-source.js';
import type {Transport} from '../../transports/transport.js';
import {fireError} from '../events.js';
import {UrlGate} from '../mounting/url-gate.js';
import {localeFor} from '../locale.js';
import {ElementChannel} from './element-channel.js';
import {InlineMessagesController} from './inline-messages.js';
import {MessagesController} from './messages-controller.js';
import {PresenceController} from './presence.js';
import {SurfaceRouter} from './router.js';
import {SrcLoader} from './src-loader.js';

/** The base of the elements that take messages: the surface, the provider and the chat. */
export abstract class EngineElement extends LitElement {
  static override properties: PropertyDeclarations = {
    engine: {attribute: false, noAccessor: true},
    messages: {attribute: false, noAccessor: true},
    transport: {attribute: false, noAccessor: true},
    src: {},
    trustedOrigins: {attribute: 'trusted-origins', noAccessor: true},
    upload: {attribute: false},
    lenient: {type: Boolean, reflect: true},
    disabled: {type: Boolean, reflect: true},
  };

  /** Applies what it can of a faulty message, and still reports the faults. */
  lenient = false;
  /** Turns inputs and actions off. */
  disabled = false;
  /** Stores a file for a `FileUpload`, and resolves to the reference for the data model. */
  declare upload: Upload | undefined;
  /** A URL to consume. A new one aborts the request, and replaces the surfaces that it created. */
  declare src: string | null | undefined;

  /** @internal */
  readonly urlGate = new UrlGate();
  /** @internal */
  protected connection: Connection | undefined;
  /**
   * The channel of `process`, `consume` and inline messages.
   * @internal
   */
  protected readonly channel = this.openChannel();
  readonly #presence = new PresenceController(this);
  readonly #inline = new InlineMessagesController(this);
  readonly #messages = new MessagesController(this);
  readonly #src = new SrcLoader(this);
  #assignedEngine: Engine | undefined;
  #ownEngine: Engine | undefined;
  #trustedOrigins: OriginList | undefined;
  /** What is wrong with them, until it has been reported. */
  #originsProblem: string | undefined;

  /** Holds the state. Without a provider or an assigned one, the element makes its own. */
  get engine(): Engine {
    this.#catchUp();
    return this.currentEngine;
  }

  set engine(engine: Engine | null | undefined) {
    this.#assignedEngine = engine ?? undefined;
    // The router fires the engine's errors, and input may come before the next update.
    if (engine) SurfaceRouter.of(engine.core);
    this.requestUpdate();
  }

  /** A list for framework bindings. If it starts with the one before, only the tail is applied. */
  get messages(): Input | null | undefined {
    return this.#messages.value;
  }

  set messages(messages: Input | null | undefined) {
    this.#messages.value = messages;
  }

  /** The way to an agent. It gets the actions of its own surfaces, and of the page's. */
  get transport(): Transport | undefined {
    return this.connection?.transport;
  }

  set transport(transport: Transport | null | undefined) {
    if ((transport ?? undefined) === this.transport) return;
    const connection = transport ? connect(this, transport) : undefined;
    this.connection?.close();
    this.connection = connection;
    this.requestUpdate();
  }

  /**
   * The origins that media loads from by itself, and that a link may take typed text to: a list, a
   * text with spaces between them, or `*`. They add to those of a provider and of the engine.
   */
  get trustedOrigins(): OriginList | undefined {
    return this.#trustedOrigins;
  }

  set trustedOrigins(origins: OriginList | null | undefined) {
    const given = origins ?? undefined;
    // A framework may assign an equal list at each of its renders.
    if (JSON.stringify(given) === JSON.stringify(this.#trustedOrigins)) return;
    const trusted = new TrustedOrigins(given);
    this.#trustedOrigins = Array.isArray(given) ? [...given] : given;
    this.#originsProblem = trusted.problem;
    this.urlGate.setTrusted(trusted);
    this.requestUpdate();
  }

  /** Takes one message, a list, `{messages}`, or JSON or JSON Lines text. It never throws. */
  process(input: Input): void {
    this.#catchUp();
    this.core.process(input, this.channel);
  }

  /** Applies a stream's messages as they arrive. Resolves when it ends, fails or is aborted. */
  async consume(
    source: Source | PromiseLike<Source>,
    {signal}: {signal?: AbortSignal} = {},
  ): Promise<void> {
    this.#catchUp();
    await new IncomingStream(this, this.channel).consume(source, signal);
  }

  /** Sends the person's words. Resolves when the answer has ended, and rejects if none came. */
  async send(text: string, {signal}: {signal?: AbortSignal} = {}): Promise<void> {
    const {outcome, hasBegun, cause} = await this.sendTurn(
      {id: randomId(), text, replies: []},
      signal,
    );
    const hasNoAnswer = outcome === 'notSent' || (outcome === 'noAnswer' && !hasBegun);
    if (hasNoAnswer) throw cause;
  }

  /** @internal */
  protected sendTurn(turn: TurnContent, signal?: AbortSignal): Promise<SendResult> {
    const {connection} = this;
    if (!connection) {
      const cause = new TypeError('Set "transport" before calling send().');
      return Promise.resolve({outcome: 'notSent', cause});
    }
    this.#catchUp();
    // The transport may have been assigned only just now.
    this.#openConnection();
    return connection.sendPersonsTurn(turn, signal);
  }

  /**
   * Like `engine`, but it applies no input that is waiting.
   * @internal
   */
  get currentEngine(): Engine {
    if (this.#assignedEngine) return this.#assignedEngine;
    // What it was given before it came under a provider stays on screen.
    if (this.#ownEngine?.surfaces.size) return this.#ownEngine;
    return this.inheritedEngine ?? this.#ownEngine ?? this.#createEngine();
  }

  /** @internal */
  get core(): EngineCore {
    return this.currentEngine.core;
  }

  /** @internal */
  get locale(): string {
    return localeFor(this, this.core.settings.locale);
  }

  /** @internal */
  get currentAgent(): Agent | undefined {
    return this.connection;
  }

  /** @internal */
  openChannel(agent?: Agent): Channel {
    return new ElementChannel(this, agent);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', () => this.requestUpdate(), {once: true});
    }
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  protected get inheritedEngine(): Engine | undefined {
    return undefined;
  }

  protected override willUpdate(): void {
    // While the page is being parsed, a script may be half there, and its catalog yet to come.
    if (document.readyState === 'loading') {
      this.#messages.applyWaiting();
      return;
    }
    this.#reportOrigins();
    this.#catchUp();
    this.#src.follow(this.src, this.#presence.signal);
    this.#openConnection();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    this.#messages.checkForChanges();
    do {
      // The router passes changes on in a microtask.
      await Promise.resolve();
      await super.getUpdateComplete();
      await this.contentSettled();
    } while (this.isUpdatePending);
    return true;
  }

  /**
   * Resolves once the elements inside it show what they were given.
   * @internal
   */
  protected abstract contentSettled(): Promise<unknown>;

  #createEngine(): Engine {
    this.#ownEngine = new Engine({lenient: this.lenient});
    SurfaceRouter.of(this.#ownEngine.core).owners.add(this);
    return this.#ownEngine;
  }

  #reportOrigins(): void {
    const problem = this.#originsProblem;
    if (!problem) return;
    this.#originsProblem = undefined;
    const message = `"trusted-origins" ${problem}`;
    fireError(this, {code: 'URL_REFUSED', surfaceId: '', path: '', message});
  }

  #openConnection(): void {
    const {signal} = this.#presence;
    if (signal) this.connection?.open(signal);
  }

  /** Applies the input that has been waiting, so that all input keeps its order. */
  #catchUp(): void {
    if (this.#ownEngine) this.#ownEngine.core.isLenient = this.lenient;
    for (const input of this.#inline.take()) this.core.process(input, this.channel);
    this.#messages.applyWaiting();
  }
}
