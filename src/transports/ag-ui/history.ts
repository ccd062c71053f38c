import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {objectsAt, stringAt} from '../wire.js';
import {ChunkIds} from './chunk-ids.js';

type ToolCall = {id: string; type: 'function'; function: {name: Json; arguments: string}};

const isReasoning = ({role}: JsonObject): boolean => role === 'reasoning';

/** An activity is for the page, and never goes back to the agent. */
const messagesIn = (holder: unknown): JsonObject[] =>
  objectsAt(holder, 'messages').filter(({role}) => role !== 'activity');

const callIn = (message: JsonObject, id: Json): JsonObject | undefined =>
  objectsAt(message, 'toolCalls').find((call) => call.id === id);

/** The call of that id. A model may use an id again, so it is the newest. */
export function findToolCall(messages: readonly JsonObject[], id: Json): JsonObject | undefined {
  return messages.map((message) => callIn(message, id)).findLast(Boolean);
}

/** Keeps what an event says about its message or call, which the agent may need back. */
function annotate(target: JsonObject, {metadata}: JsonObject): void {
  if (!isObject(metadata)) return;
  target.metadata = {...(isObject(target.metadata) && target.metadata), ...metadata};
}

/** An AG-UI server keeps nothing between runs, so the messages are built from its events. */
export class History {
  messages: JsonObject[];
  /** The messages that this run's events may go on with, by id. */
  #open = new Map<Json, JsonObject>();
  readonly #calls = new Map<string, ToolCall>();
  readonly #textIds = new ChunkIds('messageId');
  readonly #reasoningIds = new ChunkIds('messageId');
  readonly #callIds = new ChunkIds('toolCallId');

  constructor(messages: JsonObject[]) {
    this.messages = messages;
  }

  note(event: JsonObject): void {
    switch (event.type) {
      case 'RUN_STARTED':
        this.#noteInput(messagesIn(event.input));
        break;
      case 'TEXT_MESSAGE_START':
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK':
      case 'TEXT_MESSAGE_END':
        this.#noteText(this.#textIds.of(event), stringAt(event, 'role') ?? 'assistant', event);
        break;
      case 'REASONING_MESSAGE_START':
      case 'REASONING_MESSAGE_CONTENT':
      case 'REASONING_MESSAGE_CHUNK':
      case 'REASONING_MESSAGE_END':
        this.#noteText(this.#reasoningIds.of(event), 'reasoning', event);
        break;
      case 'REASONING_ENCRYPTED_VALUE':
        this.#noteEncrypted(event);
        break;
      case 'TOOL_CALL_START':
      case 'TOOL_CALL_ARGS':
      case 'TOOL_CALL_CHUNK':
      case 'TOOL_CALL_END':
        this.#noteCall(event);
        break;
      case 'TOOL_CALL_RESULT':
        this.#noteResult(event);
        break;
      case 'MESSAGES_SNAPSHOT':
        this.#noteSnapshot(messagesIn(event));
        break;
    }
  }

  /** A server may have added to what it was sent, as the middleware logs an action. */
  #noteInput(messages: JsonObject[]): void {
    const known = new Set(this.messages.map(({id}) => id));
    this.messages = [...this.messages, ...messages.filter(({id}) => !known.has(id))];
  }

  #noteText(id: string, role: string, event: JsonObject): void {
    const message = this.#message(id, role, event);
    message.content = (stringAt(message, 'content') ?? '') + (stringAt(event, 'delta') ?? '');
    annotate(message, event);
  }

  #noteEncrypted({subtype, entityId, encryptedValue}: JsonObject): void {
    const owner =
      subtype === 'tool-call'
        ? findToolCall(this.messages, entityId)
        : this.messages.findLast(({id}) => id === entityId);
    if (owner) owner.encryptedValue = encryptedValue;
    // Reasoning that has no summary comes as this event alone.
    else if (subtype === 'message') {
      Object.assign(this.#message(entityId, 'reasoning', {}), {content: '', encryptedValue});
    }
  }

  #noteCall(event: JsonObject): void {
    const id = this.#callIds.of(event);
    if (!this.#calls.has(id) && event.toolCallName) this.#startCall(id, event);
    const call = this.#calls.get(id);
    if (!call) return;
    call.function.arguments += stringAt(event, 'delta') ?? '';
    annotate(call, event);
  }

  #startCall(id: string, event: JsonObject): void {
    const call: ToolCall = {
      id,
      type: 'function',
      function: {name: event.toolCallName, arguments: ''},
    };
    const message = this.#message(stringAt(event, 'parentMessageId') ?? id, 'assistant', event);
    message.toolCalls = [...objectsAt(message, 'toolCalls').filter((each) => each.id !== id), call];
    this.#calls.set(id, call);
  }

  /** Model providers refuse a history in which anything stands between a call and its result. */
  #noteResult(event: JsonObject): void {
    const {messageId: id, toolCallId, content} = event;
    const result = {id, role: 'tool', toolCallId, content};
    annotate(result, event);
    const messages = this.messages.filter(
      (each) => each.id !== id || each.toolCallId !== toolCallId,
    );
    const caller = messages.findLastIndex((message) => callIn(message, toolCallId));
    const next = messages.findIndex(({role}, index) => index > caller && role !== 'tool');
    messages.splice(caller < 0 || next < 0 ? messages.length : next, 0, result);
    this.messages = messages;
  }

  /** Most servers leave reasoning out of a snapshot. It then stays before the message that it led to. */
  #noteSnapshot(snapshot: JsonObject[]): void {
    const messages = [...snapshot];
    const earlier = snapshot.some(isReasoning) ? [] : this.messages;
    // If its answer has been given another id, that is the first thing after the person's words.
    let place = messages.findLastIndex(({role}) => role === 'user') + 1;
    for (const message of [...earlier].reverse()) {
      const index = messages.findIndex(({id}) => id === message.id);
      if (isReasoning(message)) messages.splice(place, 0, message);
      else if (index >= 0) place = index;
    }
    this.messages = messages;
    this.#open = new Map(messages.map((message) => [message.id, message]));
  }

  /** The message with this id, which is added if it is new. */
  #message(id: Json, role: string, event: JsonObject): JsonObject {
    const known = this.#open.get(id);
    // Some servers give an answer the id of its reasoning.
    if (known && isReasoning(known) === (role === 'reasoning')) return known;
    const name = stringAt(event, 'name');
    const subagentRunId = stringAt(event, 'subagentRunId');
    const message = {id, role, ...(name && {name}), ...(subagentRunId && {subagentRunId})};
    this.#open.set(id, message);
    this.messages.push(message);
    return message;
  }
}
