// What a model is told of the actions whose answers the chat does not hold.
import type {Receipt} from '../conversation/receipt.js';
import {textOf} from '../parts.js';
import {asData} from '../prompt/as-data.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {readAction} from './action-request.js';
import type {Press} from './card-presses.js';
import {acceptedText, type ActionTry, cardIdOf, triesIn} from './chat-actions.js';
import type {ChatContext} from './chat-context.js';
import {SignedSurfaces} from './signed-surfaces.js';

const MOST_TOLD = 10;
const NOT_KNOWN = 'Its answer broke off. It may or may not have gone through.';

function describeOutcome(receipt: Receipt | undefined): string {
  if (!receipt?.answer) return NOT_KNOWN;
  return `It was handled, but the person did not get the answer, which was, as data: ${asData(textOf(receipt.answer.parts))}`;
}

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

/** By the index of the action's message. Of several tries at one action, only the last is told. */
export async function describeMissedActions(context: ChatContext): Promise<Map<number, string>> {
  const {options, signer} = context;
  const tries = triesIn(options.messages);
  const missed = tries
    .filter((each) => each.index < options.messages.length - 1 && !acceptedText(each, signer))
    .slice(-MOST_TOLD);
  const told = await Promise.all(
    missed.map(async (each): Promise<[number, string][]> => {
      const {press, receipt} = await recall(each, context);
      const ids = press?.ids ?? [each.data.id];
      const isToldElsewhere = tries.some(
        (other) =>
          ids.includes(other.data.id) && (other.index > each.index || acceptedText(other, signer)),
      );
      if (isToldElsewhere) return [];
      const prompt = press && receipt ? press.prompt : promptFromCard(each, context);
      return prompt ? [[each.index, paragraphs([prompt, describeOutcome(receipt)])]] : [];
    }),
  );
  return new Map(told.flat());
}
