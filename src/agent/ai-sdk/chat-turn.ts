import type * as Ai from 'ai';
import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import {type ActionData, allDataIn, type EndData} from '../../protocol/chat-parts.js';
import type {AgentAnswer, Turn} from '../conversation/agent-options.js';
import {toConversation} from '../conversation/conversation.js';
import {type Ending, partsOf} from '../conversation/endings.js';
import {ENGLISH, type Sayings, sayingsFor} from '../conversation/sayings.js';
import {TurnReading} from '../conversation/turn-reading.js';
import type {ClientMessage, TurnRequest} from '../conversation/turn-request.js';
import {openStore, TurnServer} from '../conversation/turn-server.js';
import {Generation} from '../generation/generation.js';
import type {Generated, GenerateOptions} from '../generation/options.js';
import {Mask} from '../secrets/mask.js';
import type {CheckedStore} from '../store/checked-store.js';
import {memoryStore, type Store} from '../store/store.js';
import {readActionPart} from './action-request.js';
import {AnswerWriter} from './answer-writer.js';
import {type Memory, noteAnswer, readMemory, signAction} from './model-memory.js';
import type {ChatOptions} from './options.js';
import {SignedSurfaces} from './signed-surfaces.js';
import type {Signer} from './signer.js';

export interface TurnContext {
  readonly ai: typeof Ai;
  readonly signer: Signer;
  /** Is aborted when the client goes. */
  readonly stopper: AbortController;
  send(chunk: Ai.UIMessageChunk): void;
}

const VALUES_LOST =
  'An action has obscured values, and they did not come. Give streamChat the "obscured" of the request\'s body.';

const defaultStore = memoryStore();
/** Opening a store adds a listener to it, so that is not done for each request. */
const openStores = new WeakMap<Store, CheckedStore>();

function storeFor({store = defaultStore, ttl}: ChatOptions): CheckedStore {
  const opened = openStores.get(store) ?? openStore({store, ttl});
  openStores.set(store, opened);
  return opened;
}

/** Answers the last message of a chat. */
export class ChatTurn {
  readonly #options: ChatOptions;
  readonly #context: TurnContext;
  readonly #catalog: Catalog;
  readonly #surfaces: SignedSurfaces;
  readonly #writer: AnswerWriter;
  readonly #hooks: TurnRequest['hooks'];
  readonly #end: EndData = {};
  #sayings: Sayings = ENGLISH;

  constructor(options: ChatOptions, context: TurnContext) {
    this.#options = options;
    this.#context = context;
    this.#catalog = options.catalog ?? headlessBasicCatalog;
    this.#surfaces = new SignedSurfaces(options.messages, context.signer);
    this.#writer = new AnswerWriter(context.send, this.#surfaces);
    this.#hooks = {relay: this.#writer, reservedIds: this.#surfaces.pageIds};
  }

  async run(): Promise<void> {
    const [action] = allDataIn(this.#options.messages.at(-1), 'data-a2ui-action');
    try {
      if (action) await this.#answerAction(action);
      else await this.#answerWords();
    } catch (error) {
      if (!this.#context.stopper.signal.aborted) (this.#options.onError ?? console.error)(error);
      this.#breakOff();
    }
  }

  /** Words may be answered any number of times, as `regenerate` asks, so they need no store. */
  async #answerWords(): Promise<void> {
    const hooks = {...this.#hooks, onPart: this.#writer.write.bind(this.#writer)};
    const given = {catalog: this.#catalog, sent: this.#surfaces.sent};
    const {signal} = this.#context.stopper;
    await this.#askModel((options) => new Generation({...options, ...given, signal}, hooks).run());
    this.#writer.finish(this.#end);
  }

  async #answerAction(data: ActionData): Promise<void> {
    const {signer, stopper} = this.#context;
    const {obscured, editable, onError} = this.#options;
    const message = readActionPart(data, {obscured, catalog: this.#catalog});
    const {sent} = this.#surfaces;
    const offer = {catalogs: [this.#catalog], editable};
    // A repeat does not reach `respond`, and its answer needs these too.
    const {prompt, secrets} = new TurnReading(message, {...toConversation({}), sent}, offer);
    this.#writer.mask = new Mask(secrets);
    this.#sayings = sayingsFor(message);

    const respond = (turn: Turn<unknown>): Promise<AgentAnswer> => this.#respond(turn);
    const server = new TurnServer({...offer, respond, onError}, storeFor(this.#options));
    const ending = await server.serve(this.#requestOf(data.id, message), stopper, this.#writer);
    const isLost = !message.replies.length && 'parts' in ending && !ending.parts.length;
    if (isLost) server.report(new Error(VALUES_LOST));
    if (prompt && ending.kind === 'answered') this.#end.accepted = signAction(prompt, signer);
    this.#close(isLost ? {kind: 'refused', parts: [{text: this.#sayings.notAccepted}]} : ending);
  }

  /** The chat keeps the conversation, so the store has an entry for each action and no more. */
  #requestOf(messageId: string, message: ClientMessage): TurnRequest {
    const key = `a2ui-ai-sdk-action:${this.#context.signer.sign(['turn', messageId])}`;
    const ids = {key, messageId, conversationId: key, user: undefined};
    return {...ids, message, original: undefined, sent: this.#surfaces.sent, hooks: this.#hooks};
  }

  async #respond(turn: Turn<unknown>): Promise<AgentAnswer> {
    const {onAction} = this.#options;
    const {actions, messageId, signal, allowRetry} = turn;
    // Tool calls are remembered from one try to the next. What the app's own code did is not.
    if (!onAction) await allowRetry();
    const answer = await onAction?.(actions[0], {messageId, signal, allowRetry});
    return answer ?? this.#askModel(turn.stream);
  }

  async #askModel(
    ask: (options: Omit<GenerateOptions, 'catalog'> & Memory) => Promise<Generated>,
  ): Promise<Generated> {
    const {ai, signer} = this.#context;
    const {messages, model, system, data, settings, timeout, tries, fallback, check} =
      this.#options;
    const tools = {...(settings?.tools as Ai.ToolSet), ...(this.#options.tools as Ai.ToolSet)};
    const memory = await readMemory(ai, messages, {signer, tools});
    const given = {model, system, tools, data, settings, timeout, tries, fallback, check};
    const generated = await ask({...given, ...memory});
    Object.assign(this.#end, noteAnswer(generated, memory, signer));
    return generated;
  }

  #close(ending: Ending): void {
    const writer = this.#writer;
    const {kind} = ending;
    if (kind === 'failed' || kind === 'unavailable') {
      this.#breakOff(kind === 'unavailable' ? {failure: 'notSent'} : undefined);
      return;
    }
    if (kind === 'unknown') writer.breakOff();
    for (const part of partsOf(ending, this.#sayings)) {
      writer.endText();
      writer.write(part);
    }
    if (kind === 'answered') writer.finish(this.#end);
    else writer.finish({failure: kind === 'refused' ? 'notSent' : 'noAnswer'});
  }

  /** A provider's error may hold keys or prompts, so the client is told no cause. */
  #breakOff(end?: EndData): void {
    const {send, stopper} = this.#context;
    this.#writer.breakOff();
    if (end) send({type: 'data-a2ui-end', data: end});
    if (stopper.signal.aborted) send({type: 'abort'});
    else send({type: 'error', errorText: this.#sayings.couldNotAnswer});
  }
}
