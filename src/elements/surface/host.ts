import {type PropertyDeclarations, type PropertyValues, ReactiveElement} from 'lit';
import type {Upload} from '../../../components/contract.js';
import {awaitingCatalog} from '../../catalog/registry.js';
import {Engine} from '../../engine/engine.js';
import {MessageList} from '../../engine/message-list.js';
import type {Agent, Origin} from '../../engine/origin.js';
import type {Input} from '../../protocol/messages.js';
import type {Connection} from '../../transports/connection.js';
import {features} from '../../transports/features.js';
import {Intake} from '../../transports/intake.js';
import type {Source} from '../../transports/read-source.js';
import type {Transport} from '../../transports/transport.js';
import {PresenceController} from './presence.js';
import {ReactiveListController} from './reactive-list.js';
import {SrcController} from './src-controller.js';
import {Stage} from './stage.js';

const INLINE_MESSAGES = ':scope > script[type="application/a2ui+json"]';

/** The ways in that `<a2ui-surface>` and `<a2ui-provider>` share. */
export abstract class A2uiHost extends ReactiveElement {
  static override properties: PropertyDeclarations = {
    engine: {attribute: false, noAccessor: true},
    messages: {attribute: false, noAccessor: true},
    transport: {attribute: false, noAccessor: true},
    src: {},
    upload: {attribute: false},
    lenient: {type: Boolean, reflect: true},
    disabled: {type: Boolean, reflect: true},
  };

  /** Applies what it can of a faulty message, and still reports the faults. */
  lenient = false;
  /** Turns inputs and actions off. */
  disabled = false;
  /** Stores a file for a `FileUpload`, and resolves to the reference that goes into the data model. */
  declare upload: Upload | undefined;
  /** A URL to consume. A new one aborts the request, and replaces the surfaces that it created. */
  declare src: string | null | undefined;

  /** @internal */
  connection: Connection | undefined;
  readonly #origins = new WeakSet<Origin>();
  readonly #origin = this.createOrigin();
  readonly #presence = new PresenceController(this);
  readonly #src = new SrcController(this);
  readonly #assignAgain = (): void => void (this.messages = this.#messages);
  readonly #reactiveList = new ReactiveListController(this, this.#assignAgain);
  #assigned: Engine | undefined;
  #own: Engine | undefined;
  #messages: Input | null | undefined;
  #hasNewMessages = false;
  #list: MessageList | undefined;
  #inlineObserver: MutationObserver | undefined;
  readonly #readScripts = new WeakSet<Element>();

  /** Holds the state. Without a provider or an assigned one, the element makes its own. */
  get engine(): Engine {
    this.#catchUp();
    return this.currentEngine;
  }

  set engine(engine: Engine | null | undefined) {
    this.#assigned = engine ?? undefined;
    this.requestUpdate();
  }

  /** A list for framework bindings. If it starts with the one before, only the tail is applied. */
  get messages(): Input | null | undefined {
    return this.#messages;
  }

  set messages(messages: Input | null | undefined) {
    this.#messages = messages;
    this.#reactiveList.follow(messages);
    // They are applied a moment later, once a framework has set the other properties and added its listeners.
    this.#hasNewMessages = true;
    this.requestUpdate();
  }

  /** The way to an agent. It gets the actions of its own surfaces, and of those that the page gave this element. */
  get transport(): Transport | undefined {
    return this.connection?.transport;
  }

  set transport(transport: Transport | null | undefined) {
    if ((transport ?? undefined) === this.transport) return;
    if (transport && !features.connect)
      throw new TypeError('A transport needs a2ui-full.js, or the package.');
    const connection = transport ? features.connect!(this, transport) : undefined;
    this.connection?.close();
    this.connection = connection;
    this.requestUpdate();
  }

  /** Takes one message, a list, `{messages}`, or JSON or JSON Lines text. Bad input never throws: it is reported. */
  process(input: Input): void {
    this.#catchUp();
    this.withEngine((engine) => engine.process(input, this.#origin));
  }

  /** Applies the messages of a stream as they arrive, and resolves when it ends or is aborted. A failure is reported. */
  async consume(
    source: Source | PromiseLike<Source>,
    {signal}: {signal?: AbortSignal} = {},
  ): Promise<void> {
    this.#catchUp();
    await new Intake(this, this.#origin).consume(source, signal);
  }

  /** Sends the person's words through the transport. Resolves when the answer has ended, and rejects if none came. */
  async send(text: string, {signal}: {signal?: AbortSignal} = {}): Promise<void> {
    if (!this.connection) throw new TypeError('Set "transport" before calling send().');
    this.#catchUp();
    const {connection} = this;
    // It may have been assigned only just now.
    if (this.#presence.signal) connection.open(this.#presence.signal);
    await connection.say(text, signal);
  }

  /**
   * Stands for one of this element's ways in. Unless it is given an agent, it follows the element's transport.
   * @internal
   */
  createOrigin(agent?: Agent): Origin {
    const origin = Object.defineProperty({}, 'agent', {get: () => agent ?? this.currentAgent});
    this.#origins.add(origin);
    return origin;
  }

  /** @internal */
  get currentAgent(): Agent | undefined {
    return this.connection;
  }

  /**
   * Runs `work` on the engine on this element's behalf: with its `lenient`, and with errors fired here.
   * @internal
   */
  withEngine<Result>(work: (engine: Engine) => Result): Result {
    const engine = this.currentEngine;
    const stage = Stage.of(engine);
    const [{caller}, {lenient}] = [stage, engine];
    [stage.caller, engine.lenient] = [this, lenient || this.lenient];
    try {
      return work(engine);
    } finally {
      [stage.caller, engine.lenient] = [caller, lenient];
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#inlineObserver ??= new MutationObserver(() => this.requestUpdate());
    this.#inlineObserver.observe(this, {childList: true});
    if (document.readyState === 'loading')
      document.addEventListener('DOMContentLoaded', () => this.requestUpdate(), {once: true});
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#inlineObserver?.disconnect();
    awaitingCatalog.delete(this.#assignAgain);
    this.requestUpdate();
  }

  protected isOwnOrigin(origin: Origin | undefined): boolean {
    return this.#origins.has(origin!);
  }

  protected get inheritedEngine(): Engine | undefined {
    return undefined;
  }

  protected get currentEngine(): Engine {
    // What it was given before it came under a provider stays on screen.
    const engine =
      this.#assigned ??
      (this.#own?.surfaces.size ? this.#own : (this.inheritedEngine ?? this.#own));
    if (engine) return engine;
    this.#own = new Engine({lenient: this.lenient});
    Stage.of(this.#own).owners.add(this);
    return this.#own;
  }

  protected override update(changed: PropertyValues): void {
    // While the page is being parsed, a script may be half there, and the page's catalogs may be yet to come.
    const isParsed = document.readyState !== 'loading';
    this.#catchUp(isParsed);
    if (isParsed) {
      const presence = this.#presence.signal;
      this.#src.follow(this.src, this.currentEngine, presence);
      if (presence) this.connection?.open(presence);
    }
    super.update(changed);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    this.#reactiveList.hostUpdated();
    do {
      // The stage passes changes on in a microtask.
      await Promise.resolve();
      await super.getUpdateComplete();
      await this.contentSettled();
    } while (this.isUpdatePending);
    return true;
  }

  protected abstract contentSettled(): Promise<unknown>;

  /** Applies the input that has been waiting, so that all input keeps its order. */
  #catchUp(withInline = true): void {
    if (this.#own) this.#own.lenient = this.lenient;
    if (withInline && this.firstElementChild) {
      for (const script of this.querySelectorAll(INLINE_MESSAGES)) {
        if (this.#readScripts.has(script)) continue;
        this.#readScripts.add(script);
        this.withEngine((engine) => engine.process(script.textContent, this.#origin));
      }
    }
    if (this.#list && this.#list.engine !== this.currentEngine) {
      this.#list.assign([]);
      [this.#list, this.#hasNewMessages] = [undefined, true];
    }
    if (!this.#hasNewMessages) return;
    this.#hasNewMessages = false;
    this.withEngine((engine) =>
      (this.#list ??= new MessageList(engine, this.createOrigin())).assign(this.#messages),
    );
    // A renderer that is loaded lazily gets its messages a moment before the page's catalog.
    if (this.#list!.lacksCatalog) awaitingCatalog.add(this.#assignAgain);
  }
}
