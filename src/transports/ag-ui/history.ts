import type {JsonObject} from '../../util/json.js';
import {objectsAt, stringAt} from '../wire.js';

/** An AG-UI server keeps nothing between runs, so the client builds the thread's messages from its events. */
export class History {
  #lastMessage: JsonObject | undefined;
  #lastCall: JsonObject | undefined;
  readonly #answers = new Map<string, JsonObject>();
  readonly #calls = new Map<string | undefined, JsonObject>();

  constructor(readonly messages: JsonObject[]) {}

  note(event: JsonObject): void {
    const delta = stringAt(event, 'delta') ?? '';
    const callId = stringAt(event, 'toolCallId');
    switch (event.type) {
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK': {
        const message = this.#assistant(
          stringAt(event, 'messageId') ?? stringAt(this.#lastMessage, 'id') ?? 'text',
        );
        message.content = (stringAt(message, 'content') ?? '') + delta;
        break;
      }
      case 'TOOL_CALL_START':
      case 'TOOL_CALL_ARGS':
      case 'TOOL_CALL_CHUNK': {
        const call = (this.#lastCall = callId
          ? (this.#calls.get(callId) ?? this.#startCall(callId, event))
          : this.#lastCall);
        if (call) call.arguments = (call.arguments as string) + delta;
        break;
      }
      case 'TOOL_CALL_RESULT':
        this.messages.push({
          id: event.messageId,
          role: 'tool',
          toolCallId: event.toolCallId,
          content: event.content,
        });
        break;
      case 'MESSAGES_SNAPSHOT':
        this.#answers.clear();
        this.messages.length = 0;
        for (const message of objectsAt(event, 'messages'))
          if (message.role !== 'activity') this.messages.push(message);
    }
  }

  #assistant(id: string): JsonObject {
    this.#lastMessage = this.#answers.get(id);
    if (!this.#lastMessage) this.messages.push((this.#lastMessage = {id, role: 'assistant'}));
    this.#answers.set(id, this.#lastMessage);
    return this.#lastMessage;
  }

  #startCall(id: string, event: JsonObject): JsonObject {
    const call = {name: event.toolCallName, arguments: ''};
    const message = this.#assistant(stringAt(event, 'parentMessageId') ?? id);
    ((message.toolCalls ??= []) as JsonObject[]).push({id, type: 'function', function: call});
    this.#calls.set(id, call);
    return call;
  }
}
