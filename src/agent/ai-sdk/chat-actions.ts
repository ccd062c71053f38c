// Reads a chat's messages for its actions, and what came in answer to them.
import type {UIMessage} from 'ai';
import {type ActionData, allDataIn, dataOf, type EndData} from '../../protocol/chat-parts.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {getOwn} from '../../util/json.js';
import type {Signer} from './signer.js';

/** One try at an action. Nothing in it has been checked. */
export interface ActionTry {
  /** That of its message. */
  readonly index: number;
  readonly data: ActionData;
  readonly end: EndData | undefined;
}

export function triesIn(messages: readonly UIMessage[]): ActionTry[] {
  return messages.flatMap((message, index) => {
    const [data] = allDataIn(message, 'data-a2ui-action');
    const [end] = allDataIn(messages[index + 1], 'data-a2ui-end');
    return data && message.role === 'user' ? [{index, data, end}] : [];
  });
}

export function signAction(text: string, signer: Signer): EndData['accepted'] {
  return {text, signature: signer.sign(['action', text])};
}

/** The action in the server's words, if its answer proves that it was accepted. */
export function acceptedText({end}: ActionTry, signer: Signer): string | undefined {
  const {text, signature} = end?.accepted ?? {};
  return signer.hasSigned(['action', text], signature) ? text : undefined;
}

/** The actions whose outcome the person had read when they raised `data`. */
export function answeredBefore({follows}: ActionData, messages: readonly UIMessage[]): Set<string> {
  // Messages from a database may go on past those that the page had.
  const last = messages.findIndex(({id}) => id === follows);
  const tries = triesIn(follows === undefined || last < 0 ? messages : messages.slice(0, last + 1));
  const answered = tries.filter(({end}) => end && end.failure !== 'notSent');
  return new Set(answered.map(({data}) => data.id));
}

/** The random id of the part that began an action's card. Equal cards in two chats differ in it. */
export function cardIdOf({action}: ActionData, messages: readonly UIMessage[]): string | undefined {
  const first = messages
    .flatMap(({parts}) => parts)
    .find((part) => {
      const data = dataOf(part, 'data-a2ui');
      return data?.signature && surfaceIdOf(data.messages?.[0]) === getOwn(action, 'surfaceId');
    });
  const id = getOwn(first, 'id');
  return typeof id === 'string' ? id : undefined;
}
