import {parseJson} from '../../protocol/framing/parse-json.js';
import {isObject} from '../../util/json.js';
import type {ClientMessage} from '../conversation/turn-request.js';

/** A request that is not read. Its message is for the developer of the client. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** As much of an HTTP request as is read. */
export interface RawRequest {
  readonly method: string | undefined;
  readonly contentType: string | null | undefined;
  readonly body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface PostedTurn {
  readonly conversationId: string;
  readonly messageId: string;
  readonly message: ClientMessage;
}

const JSON_TYPE = /^application\/json\s*(;|$)/i;
const LONGEST_ID = 200;

async function readBody(body: RawRequest['body'], largest: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.byteLength;
    if (size > largest) throw new Refusal(413, `The body has more than ${largest} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function readId(name: string, id: unknown): string {
  if (typeof id === 'string' && id && id.length <= LONGEST_ID) return id;
  throw new Refusal(400, `"${name}" must be a string of 1 to ${LONGEST_ID} characters.`);
}

/** Throws a `Refusal` unless the request can hold a turn. Its body is not touched. */
export function checkHead({method, contentType}: RawRequest): void {
  if (method !== 'POST') throw new Refusal(405, 'Send each turn with POST.');
  // Another site can post any other type with the person's cookies, and without asking first.
  if (!JSON_TYPE.test(contentType ?? '')) throw new Refusal(415, 'Send "application/json".');
}

/** Reads what the HTTP transport posts. Throws a `Refusal` if it is anything else. */
export async function readPostedTurn({body}: RawRequest, largest: number): Promise<PostedTurn> {
  const posted = parseJson(await readBody(body, largest));
  if (!isObject(posted)) throw new Refusal(400, 'The body must be a JSON object.');
  const {text = '', messages = [], metadata} = posted;
  if (typeof text !== 'string') throw new Refusal(400, '"text" must be a string.');
  if (!Array.isArray(messages)) throw new Refusal(400, '"messages" must be a list.');
  return {
    conversationId: readId('conversationId', posted.conversationId),
    messageId: readId('messageId', posted.messageId),
    message: {text, replies: messages, metadata},
  };
}
