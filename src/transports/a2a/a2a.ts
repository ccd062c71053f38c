import {quote} from '../../protocol/errors.js';
import {getOwn, isObject, type JsonObject} from '../../util/json.js';
import {dialectOf} from '../../protocol/versions.js';
import {absoluteUrl, randomId, readObjects, request} from '../endpoint.js';
import type {Inbox, Transport, Turn} from '../transport.js';
import {A2UI_MEDIA_TYPE, stringAt} from '../wire.js';
import {type A2aOptions, findPeer, negotiate, type Peer} from './card.js';
import {type A2aSession, ResultReader} from './result-reader.js';

export type {A2aOptions};

const POLL_MS = 1000;
const METHODS = {
  current: {send: 'SendMessage', stream: 'SendStreamingMessage', get: 'GetTask'},
  legacy: {send: 'message/send', stream: 'message/stream', get: 'tasks/get'},
};

/** An error that belongs to no surface has no version of its own, so it takes the one that was agreed on. */
function messagesOf(
  {messages, replies, hasSurface}: Turn,
  version: string | undefined,
): readonly JsonObject[] {
  if (!version) return messages;
  const dialect = dialectOf({version});
  const spelling = dialect.versions.find((known) => version.endsWith(known))!;
  return replies.map((reply, index) =>
    'error' in reply && !hasSurface(reply.error.surfaceId)
      ? dialect.writeReply(reply, spelling)
      : messages[index],
  );
}

/** 1.0 takes a list in one part. 0.3 takes only objects, so each message is a part. */
function partsOf(
  text: string | undefined,
  messages: readonly JsonObject[],
  isLegacy: boolean,
): object[] {
  const metadata = {mimeType: A2UI_MEDIA_TYPE};
  if (text !== undefined) return [isLegacy ? {kind: 'text', text} : {text}];
  return isLegacy
    ? messages.map((data) => ({kind: 'data', data, metadata}))
    : [{data: messages, mediaType: A2UI_MEDIA_TYPE, metadata}];
}

class A2aTransport implements Transport {
  session: A2aSession | undefined;
  readonly #url: string | URL;
  readonly #options: A2aOptions;
  #peer: Peer | undefined;

  constructor(url: string | URL, options: A2aOptions) {
    this.#url = url;
    this.#options = options;
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    const peer = (this.#peer ??= await findPeer(absoluteUrl(this.#url), this.#options, turn));
    const {isLegacy} = peer;
    const session = (this.session ??= {});
    const {version, uris, capabilities} = negotiate(peer, turn);
    const message = {
      ...(isLegacy ? {kind: 'message', role: 'user'} : {role: 'ROLE_USER'}),
      messageId: randomId(),
      contextId: session.contextId,
      taskId: session.task?.id,
      parts: partsOf(turn.text, messagesOf(turn, version), isLegacy),
      metadata: {...capabilities, ...turn.dataModel},
      ...(uris.length > 0 && {extensions: uris}),
    };
    const reader = new ResultReader(session, inbox, message.messageId);

    const call = async (kind: 'send' | 'stream' | 'get', params: object): Promise<void> => {
      const headers = {
        accept: kind === 'stream' ? 'text/event-stream' : 'application/json',
        ...(!isLegacy && {'A2A-Version': '1.0'}),
        ...(uris.length > 0 && {[isLegacy ? 'X-A2A-Extensions' : 'A2A-Extensions']: uris.join()}),
      };
      const body = {
        jsonrpc: '2.0',
        id: randomId(),
        method: METHODS[isLegacy ? 'legacy' : 'current'][kind],
        params: {tenant: peer.tenant, ...params},
      };
      let hasResult = false;
      await readObjects(
        await request(peer.url, this.#options, turn.signal, headers, body),
        turn,
        ({result, error}: JsonObject) => {
          if (error) {
            // The agent may have lost the task, and a retry that named it would fail for ever.
            delete session.task;
            throw new Error(
              `The agent answered with the error ${quote(getOwn(error, 'code'))}: ${stringAt(error, 'message') ?? quote(error)}`,
            );
          }
          hasResult ||= isObject(result);
          reader.read(result);
          // The next turn needs only the context. A task that is taken up again has to get going first.
          if (session.contextId && !session.task) turn.release();
        },
      );
      if (!hasResult) throw new Error('The agent answered with no JSON-RPC result.');
    };

    try {
      await call(peer.canStream ? 'stream' : 'send', {
        message,
        ...(isLegacy && !peer.canStream && {configuration: {blocking: true}}),
      });
      while (!peer.canStream && reader.isRunning) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        await call('get', {id: reader.taskId});
      }
    } finally {
      reader.end();
    }
    if (reader.failure) throw new Error(reader.failure);
    if (reader.isRunning)
      throw new Error("The stream ended while the agent's task was still under way.");
  }
}

/** A transport to an A2A 1.0 or 0.3 agent. `url` is the agent's address, or that of its Agent Card. */
export function a2a(url: string | URL, options: A2aOptions = {}): Transport {
  return new A2aTransport(url, options);
}
