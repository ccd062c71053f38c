import type {UIMessageChunk} from 'ai';
import type {ActionData, EndData} from '../../protocol/chat-parts.js';
import {NotSentError} from '../../protocol/outcome.js';
import {getOwn} from '../../util/json.js';
import type {AgentAnswer, Turn} from '../conversation/agent-options.js';
import {type Ending, partsOf, UNAVAILABLE} from '../conversation/endings.js';
import {sayingsFor} from '../conversation/sayings.js';
import type {TurnReading} from '../conversation/turn-reading.js';
import type {ClientMessage} from '../conversation/turn-request.js';
import {TurnServer} from '../conversation/turn-server.js';
import {secretsSentTo} from '../secrets/find-secrets.js';
import {Mask} from '../secrets/mask.js';
import {assertRandomId, readAction} from './action-request.js';
import {endOf, maskRound, stepsOf, withRound} from './answer-rounds.js';
import {askModel} from './ask-model.js';
import {answeredBefore, cardIdOf, signAction} from './chat-actions.js';
import type {ChatContext} from './chat-context.js';
import {runsInBrowser} from './model-memory.js';
import {digestOf} from './signer.js';

const VALUES_LOST =
  'An action came without its obscured values. That is so after regenerate(). Otherwise, give streamChat the "obscured" of the request\'s body.';

/** Answers an action once, however often and under whatever id it comes. */
export class ActionAnswer {
  readonly #data: ActionData;
  readonly #context: ChatContext;
  readonly #message: ClientMessage;
  readonly #reading: TurnReading;
  /** The id under which the action first came. */
  #firstId: string;
  /** There is one once this request has had an answer written, and not looked one up. */
  #end: EndData | undefined;

  constructor(data: ActionData, context: ChatContext) {
    assertRandomId(data);
    const {message, reading} = readAction(data, context.surfaces.sent, context);
    this.#data = data;
    this.#context = context;
    this.#message = message;
    this.#reading = reading;
    this.#firstId = data.id;
    context.writer.mask = new Mask(reading.secrets);
    context.writer.sayings = sayingsFor(message);
  }

  async begin(): Promise<void> {
    const {signer, writer, report} = this.#context;
    const prompt = await this.#identify(this.#reading.mask(this.#reading.prompt));
    if (prompt === undefined) return this.#close(UNAVAILABLE);
    const roundId = this.#firstId;
    const ending = await this.#serve(roundId, this.#message, (turn) => this.#respond(turn));
    const isLost = !this.#message.replies.length && 'parts' in ending && !ending.parts.length;
    if (isLost) {
      report(new Error(VALUES_LOST));
      return this.#close({kind: 'refused', parts: [{text: writer.sayings.sendFromForm}]});
    }
    return this.#deliver(roundId, ending, prompt ? {accepted: signAction(prompt, signer)} : {});
  }

  /** After an approval, or the result of a tool in the browser. That too happens once. */
  async goOn(): Promise<void> {
    const {ai, options} = this.#context;
    if ((await this.#identify('')) === undefined) return this.#close(UNAVAILABLE);
    const calls = options.messages.at(-1)?.parts.filter(ai.isToolUIPart) ?? [];
    const roundId = digestOf([this.#firstId, calls.map(({toolCallId}) => toolCallId)]);
    // A turn must say something to be let through, but the model goes on from the tools' results.
    const message = {...this.#message, replies: [], text: 'Go on.'};
    const ending = await this.#serve(roundId, message, (turn) =>
      this.#askModel(roundId, (given) => turn.stream({...given, prompt: undefined})),
    );
    return this.#deliver(roundId, ending, {});
  }

  /**
   * Finds out whether the action has come before, and notes it if it has a `prompt`. Gives the
   * action in words, which a repeat may lack, or undefined if the store is down.
   */
  async #identify(prompt: string): Promise<string | undefined> {
    const {actions, options, report} = this.#context;
    const data = this.#data;
    const cardId = cardIdOf(data, options.messages);
    const next = {ids: [data.id], digest: this.#digest(), prompt};
    try {
      const press = await (prompt && cardId
        ? actions.addPress(cardId, next, answeredBefore(data, options.messages))
        : actions.findPress(cardId, data.id));
      this.#firstId = press?.ids[0] ?? data.id;
      return press?.prompt ?? prompt;
    } catch (error) {
      report(error);
      return undefined;
    }
  }

  /** It is made with the secret, so an obscured value cannot be guessed from it. */
  #digest(): string | undefined {
    if (this.#data.isChange) return undefined;
    return this.#context.signer.sign(['press', this.#reading.presses]);
  }

  #serve(
    messageId: string,
    message: ClientMessage,
    respond: (turn: Turn<unknown>) => Promise<AgentAnswer>,
  ): Promise<Ending> {
    const {actions, catalog, options, surfaces, stopper, writer, report} = this.#context;
    const server = new TurnServer(
      {catalogs: [catalog], editable: options.editable, respond, onError: report},
      actions.store,
    );
    const key = actions.keyOf(messageId);
    const ids = {key, messageId, conversationId: key, user: undefined};
    const hooks = {relay: writer, reservedIds: surfaces.pageIds};
    const request = {...ids, message, original: undefined, sent: surfaces.sent, hooks};
    return server.serve({...request, repeatsNoCall: true}, stopper, writer);
  }

  async #respond(turn: Turn<unknown>): Promise<AgentAnswer> {
    const answer = await this.#askApp(turn);
    if (answer !== undefined) {
      this.#end = {};
      return answer;
    }
    // Tool calls are remembered from one try to the next, so nothing is left that could act twice.
    await turn.allowRetry();
    return this.#askModel(turn.messageId, turn.stream);
  }

  async #askApp(turn: Turn<unknown>): Promise<AgentAnswer | undefined> {
    const {actions, options} = this.#context;
    const {messageId, signal, allowRetry} = turn;
    if (!options.onAction) return undefined;
    const {isLeftToModel} = await actions.read(messageId).catch((cause: unknown) => {
      throw new NotSentError('The store could not be read.', {cause});
    });
    if (isLeftToModel) return undefined;
    const answer = await options.onAction(turn.actions[0], {messageId, signal, allowRetry});
    if (answer !== undefined && answer !== null) return answer;
    await actions.note(messageId, () => ({isLeftToModel: true}));
    return undefined;
  }

  /** The round is stored ahead of its receipt's answer, so a repeat that waits for that finds it. */
  async #askModel(id: string, ask: Turn<unknown>['stream']): Promise<AgentAnswer> {
    const {actions, catalog, surfaces, writer, report} = this.#context;
    const {generated, end} = await askModel(this.#context, ask);
    this.#end = end;
    const sent = [...surfaces.sent, ...generated.messages];
    const prefilled = secretsSentTo({catalogs: [catalog], sent});
    const mask = new Mask([...this.#reading.secrets, ...prefilled]);
    const written = {id, browserResults: this.#browserResults(), steps: writer.steps, end};
    const round = maskRound(written, mask, sent);
    await actions
      .note(this.#firstId, ({rounds = []}) => ({rounds: withRound(rounds, round)}))
      .catch(report);
    return generated;
  }

  #browserResults(): UIMessageChunk[] {
    const {ai, options, tools} = this.#context;
    const calls = options.messages.at(-1)?.parts.filter(ai.isToolUIPart) ?? [];
    return calls
      .filter((part) => runsInBrowser(getOwn(tools, ai.getToolName(part))))
      .flatMap(({state, toolCallId, output, errorText}): UIMessageChunk[] => {
        if (state === 'output-error') return [{type: 'tool-output-error', toolCallId, errorText}];
        return state === 'output-available'
          ? [{type: 'tool-output-available', toolCallId, output}]
          : [];
      });
  }

  /** A repeat gets its round, and all that have followed. */
  async #deliver(roundId: string, ending: Ending, proof: EndData): Promise<void> {
    const {actions, writer} = this.#context;
    const isRepeat = ending.kind === 'answered' && !this.#end;
    const {rounds = []} = isRepeat ? await actions.read(this.#firstId) : {};
    const first = rounds.findIndex(({id}) => id === roundId);
    if (first < 0) return this.#close(ending, {...this.#end, ...proof});
    const given = rounds.slice(first);
    writer.replay(stepsOf(given));
    writer.finish({...endOf(given), ...proof});
  }

  #close(ending: Ending, end: EndData = {}): void {
    const {writer, stopper} = this.#context;
    const {kind} = ending;
    if (kind === 'failed' || kind === 'unavailable') {
      writer.fail({isStopped: stopper.signal.aborted, didNothing: kind === 'unavailable'});
      return;
    }
    if (kind === 'unknown') writer.breakOff();
    for (const part of partsOf(ending, writer.sayings)) {
      writer.endText();
      writer.write(part);
    }
    if (kind === 'answered') writer.finish(end);
    else writer.finish({failure: kind === 'refused' ? 'notSent' : 'noAnswer'});
  }
}
