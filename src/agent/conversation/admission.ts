// The rules by which a message is let through to `respond`. They change a conversation and nothing
// else, so they can be applied again when another server has written it first.
import type {Message} from '../../protocol/messages.js';
import type {ToolCall} from '../generation/tool-log.js';
import {asParts} from '../parts.js';
import {surfaceIdsIn, unansweredIn} from './client-report.js';
import {
  confirmAnswers,
  type Conversation,
  findReceipt,
  markMissed,
  markSent,
  takeOverUndo,
} from './conversation.js';
import {type Ending, refusalOf, UNKNOWN} from './endings.js';
import {catalogsInUse, negotiateCatalog} from './negotiate.js';
import type {ReadTurnOptions} from './read-turn.js';
import {isUnderWay, type Receipt} from './receipt.js';
import {sayingsFor} from './sayings.js';
import {partsForPage} from './surface-names.js';
import {TurnReading} from './turn-reading.js';
import type {ClientMessage, TurnRequest} from './turn-request.js';

/** What a message that is let through is answered from. */
export interface Permit {
  readonly reading: TurnReading;
  readonly conversation: Conversation;
  /** Clears the page of earlier answers that broke off. */
  readonly cleanup: readonly Message[];
  /** Those of earlier tries at this message. */
  readonly toolCalls: readonly ToolCall[];
}

export type Admission =
  /** Another call of `respond` must end first. */
  | {readonly waitFor: Receipt}
  /** The message is answered without `respond`. */
  | {readonly ending: Ending}
  /** The conversation now has a running receipt for the message. */
  | {readonly permit: Permit};

export interface Applicant {
  readonly request: TurnRequest;
  readonly options: Omit<ReadTurnOptions, 'sent'>;
  readonly runId: string;
  /** A run that has stopped giving signs of life. */
  readonly deadRunId: string | undefined;
}

/** A client that reports without end gets no more answers, whatever `respond` does. */
const MOST_REJECTIONS = 10;
const MOST_LOST_IDS = 50;
const MOST_IDS_OF_RECEIPT = 50;

function noteWhatIsKnown(conversation: Conversation, {request, deadRunId}: Applicant): void {
  const missed = new Set(unansweredIn(request.message));
  missed.delete(request.messageId);
  if (request.sent) conversation.sent = [...request.sent];
  for (const receipt of conversation.receipts) {
    if (request.sent) delete receipt.undo;
    if (receipt.runId === deadRunId && isUnderWay(receipt)) receipt.state = 'failed';
    // The answer went last to the newest of its ids.
    if (missed.has(receipt.messageIds.at(-1) ?? '')) markMissed(conversation, receipt);
  }
}

function admitRepeat(
  conversation: Conversation,
  receipt: Receipt,
  message: ClientMessage,
): Admission {
  if (isUnderWay(receipt)) return {waitFor: receipt};
  if (receipt.state === 'failed') return {ending: UNKNOWN};
  const hasArrived = receipt.state === 'delivered';
  const cleanup = hasArrived ? [] : takeOverUndo(conversation, receipt, surfaceIdsIn(message));
  if (receipt.state === 'undelivered') markSent(conversation, receipt);
  const parts = partsForPage(
    receipt.answer?.parts ?? [{text: sayingsFor(message).doneBefore}],
    conversation.aliases,
  );
  return {ending: {kind: 'answered', parts: [...asParts(cleanup), ...parts]}};
}

/** A person who never saw the answer to a press, and presses again, means the same one. */
function findSamePress({receipts}: Conversation, digest: string | undefined): Receipt | undefined {
  if (digest === undefined) return undefined;
  return receipts.findLast(
    ({state, actionsDigest}) =>
      actionsDigest === digest && (state === 'abandoned' || state === 'undelivered'),
  );
}

/** `failed` is the receipt of an earlier try at the same message. */
function admitNew(conversation: Conversation, applicant: Applicant, failed?: Receipt): Admission {
  const {request, options, runId} = applicant;
  const {message, messageId} = request;
  const reading = new TurnReading(message, conversation, options);
  const {actions, refused} = reading.incoming;
  const sayings = sayingsFor(message);
  const lostIds = new Set([...conversation.lostIds, ...reading.lostIds]);
  conversation.lostIds = [...lostIds].slice(-MOST_LOST_IDS);
  if (!reading.needsAnswer) {
    return {
      ending: {kind: refused.length ? 'refused' : 'answered', parts: refusalOf(refused, sayings)},
    };
  }

  const actionsDigest = reading.digestActions();
  const samePress = findSamePress(conversation, actionsDigest);
  if (samePress) {
    samePress.messageIds = [...samePress.messageIds, messageId].slice(-MOST_IDS_OF_RECEIPT);
    return admitRepeat(conversation, samePress, message);
  }

  conversation.rejections = reading.isRejection ? conversation.rejections + 1 : 0;
  if (conversation.rejections > MOST_REJECTIONS) return {ending: {kind: 'answered', parts: []}};
  const toolCalls = failed?.toolCalls ?? [];
  const receipt: Receipt = {
    messageIds: [messageId],
    state: 'running',
    runId,
    pulse: 0,
    allowsRetry: actions.length === 0,
    actionsDigest,
    request: {prompt: reading.mask(reading.prompt), entriesAfter: 0},
    toolCalls,
  };
  const cleanup = takeOverUndo(conversation, receipt, surfaceIdsIn(message));
  conversation.receipts = [...conversation.receipts.filter((each) => each !== failed), receipt];
  return {permit: {reading, conversation, cleanup, toolCalls}};
}

/** Decides what becomes of a message, and notes it in the conversation. */
export function admit(conversation: Conversation, applicant: Applicant): Admission {
  const {request, options} = applicant;
  const {message, messageId} = request;
  noteWhatIsKnown(conversation, applicant);

  const receipt = findReceipt(conversation, messageId);
  const isRetry = receipt?.state === 'failed' && receipt.allowsRetry;
  if (receipt && !isRetry) return admitRepeat(conversation, receipt, message);
  const running = conversation.receipts.find(({state}) => state === 'running');
  if (running) return {waitFor: running};

  confirmAnswers(conversation, catalogsInUse(options, negotiateCatalog(message.metadata, options)));
  return admitNew(conversation, applicant, receipt);
}
