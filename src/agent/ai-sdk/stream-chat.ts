import type {ToolSet, UIMessage, UIMessageChunk} from 'ai';
import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {getOwn, isObject} from '../../util/json.js';
import {loadAi} from '../generation/model-call.js';
import {ActionStore} from './action-store.js';
import {AnswerWriter} from './answer-writer.js';
import {answerChat} from './chat-turn.js';
import type {ChatOptions} from './options.js';
import {SignedSurfaces} from './signed-surfaces.js';
import {Signer} from './signer.js';

function hasParts(message: unknown): boolean {
  const parts = getOwn(message, 'parts');
  return Array.isArray(parts) && parts.every(isObject);
}

/**
 * `streamText` for a chat that shows UI. It answers the last message, be that words or an action,
 * with a UI message stream of words, tool calls and validated A2UI. Cancelling it stops the model.
 */
export async function streamChat<Message extends UIMessage>(
  options: ChatOptions<Message>,
): Promise<ReadableStream<UIMessageChunk>> {
  const {messages, secret, user, signal, onFinish, onError = console.error} = options;
  const signer = new Signer(secret, user);
  if (!Array.isArray(messages) || !messages.length || !messages.every(hasParts)) {
    throw new TypeError('"messages" must be a list of UI messages, each with its "parts".');
  }
  const ai = await loadAi();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  const surfaces = new SignedSurfaces(messages, signer);
  const context = {
    ai,
    signer,
    stopper,
    surfaces,
    options: options as ChatOptions,
    catalog: options.catalog ?? headlessBasicCatalog,
    tools: {...(options.settings?.tools as ToolSet), ...(options.tools as ToolSet)},
    actions: new ActionStore(options as ChatOptions, signer),
    report: onError,
  };
  const stream = ai.createUIMessageStream<UIMessage>({
    originalMessages: messages,
    onFinish: onFinish as ChatOptions['onFinish'],
    execute: ({writer}) =>
      answerChat({...context, writer: new AnswerWriter(writer.write, surfaces)}),
  });
  // The SDK's stream does not tell its writer that it has been cancelled.
  const {readable, writable} = new TransformStream<UIMessageChunk, UIMessageChunk>();
  stream.pipeTo(writable).catch(stop);
  return readable;
}
