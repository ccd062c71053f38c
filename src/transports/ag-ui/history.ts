import type {Json, JsonObject} from '../../util/json.js';
import {objectsAt, stringAt} from '../wire.js';

type FunctionCall = {name: Json; arguments: string};

type AssistantMessage = {
  id: string;
  role: 'assistant';
  content?: string;
  toolCalls?: {id: string; type: 'function'; function: FunctionCall}[];
};

/** An AG-UI server keeps nothing between runs, so the messages are built from its events. */
export class History {
  messages: JsonObject[];
  readonly #assistantMessages = new Map<string, AssistantMessage>();
  readonly #calls = new Map<string, FunctionCall>();
  /** A chunk that names no message or call continues the last one. */
  #lastMessageId: string | undefined;
  #lastCall: FunctionCall | undefined;

  constructor(messages: JsonObject[]) {
    this.messages = messages;
  }

  note(event: JsonObject): void {
    switch (event.type) {
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK':
        this.#noteText(event);
        break;
      case 'TOOL_CALL_START':
      case 'TOOL_CALL_ARGS':
      case 'TOOL_CALL_CHUNK':
        this.#noteCall(event);
        break;
      case 'TOOL_CALL_RESULT': {
        const {messageId, toolCallId, content} = event;
        this.messages.push({id: messageId, role: 'tool', toolCallId, content});
        break;
      }
      case 'MESSAGES_SNAPSHOT':
        this.#assistantMessages.clear();
        this.messages = objectsAt(event, 'messages').filter(({role}) => role !== 'activity');
        break;
    }
  }

  #noteText(event: JsonObject): void {
    const id = stringAt(event, 'messageId') ?? this.#lastMessageId ?? 'text';
    const message = this.#assistantMessage(id);
    message.content = (message.content ?? '') + (stringAt(event, 'delta') ?? '');
  }

  #noteCall(event: JsonObject): void {
    const id = stringAt(event, 'toolCallId');
    if (id) this.#lastCall = this.#calls.get(id) ?? this.#startCall(id, event);
    if (this.#lastCall) this.#lastCall.arguments += stringAt(event, 'delta') ?? '';
  }

  #startCall(id: string, event: JsonObject): FunctionCall {
    const call = {name: event.toolCallName, arguments: ''};
    const message = this.#assistantMessage(stringAt(event, 'parentMessageId') ?? id);
    message.toolCalls ??= [];
    message.toolCalls.push({id, type: 'function', function: call});
    this.#calls.set(id, call);
    return call;
  }

  /** The message with this id, which is added if it is new. */
  #assistantMessage(id: string): AssistantMessage {
    this.#lastMessageId = id;
    let message = this.#assistantMessages.get(id);
    if (!message) {
      message = {id, role: 'assistant'};
      this.#assistantMessages.set(id, message);
      this.messages.push(message);
    }
    return message;
  }
}
