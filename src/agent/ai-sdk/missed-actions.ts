// The actions whose answers the chat does not hold, though they may have been acted on.
import type {Receipt} from '../conversation/receipt.js';
import type {Unanswered} from '../conversation/unanswered.js';
import {readAction} from './action-request.js';
import type {Press} from './card-presses.js';
import {acceptedText, type ActionTry, cardIdOf, triesIn} from './chat-actions.js';
import type {ChatContext} from './chat-context.js';
import {SignedSurfaces} from './signed-surfaces.js';

export interface MissedAction {
  /** That of its message. */
  readonly index: number;
  readonly turn: Unanswered;
  /** It tells more than the piece of an answer that the chat has. */
  readonly replacesAnswer: boolean;
}

const MOST_TOLD = 10;

/** For an action that the store has forgotten. It is empty unless its card proves it valid. */
function promptFromCard({index, data, end}: ActionTry, context: ChatContext): string {
  const {options, signer} = context;
  if (end?.failure === 'notSent') return '';
  const {sent} = new SignedSurfaces(options.messages.slice(0, index), signer);
  return readAction({...data, lacksSecrets: false}, sent, context).reading.prompt;
}

async function recall(
  {data}: ActionTry,
  {options, actions, report}: ChatContext,
): Promise<{press?: Press; receipt?: Receipt}> {
  try {
    const press = await actions.findPress(cardIdOf(data, options.messages), data.id);
    return press ? {press, receipt: (await actions.read(press.ids[0])).receipt} : {};
  } catch (error) {
    // Words can be answered while the store is down.
    report(error);
    return {};
  }
}

/** Of several tries at one action, only the last counts. */
export async function findMissedActions(context: ChatContext): Promise<MissedAction[]> {
  const {options, signer} = context;
  const lastIndex = options.messages.length - 1;
  const tries = triesIn(options.messages);
  const check = async (missed: ActionTry): Promise<MissedAction[]> => {
    const {index} = missed;
    const {press, receipt} = await recall(missed, context);
    const same = tries.filter(({data}) => (press?.ids ?? [missed.data.id]).includes(data.id));
    if (same.some((each) => each.index > index || acceptedText(each, signer))) return [];
    // An answer that is the last message is what the model goes on from.
    const replacesAnswer =
      options.messages[index + 1].role === 'assistant' && index + 1 < lastIndex;
    if (receipt?.request) return [{index, turn: receipt, replacesAnswer}];
    const request = {prompt: promptFromCard(missed, context), entriesAfter: 0};
    return request.prompt ? [{index, turn: {runId: '', request}, replacesAnswer: false}] : [];
  };
  const unproven = tries.filter((each) => each.index < lastIndex && !acceptedText(each, signer));
  return (await Promise.all(unproven.slice(-MOST_TOLD).map(check))).flat();
}
