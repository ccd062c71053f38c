// The rules by which a message is let through to `respond`. They change a conversation and nothing
// else, so they can be applied again when another server has written it first.
import {unansweredIn} from './client-report.js';
import {
  confirmAnswers,
  type Conversation,
  findReceipt,
  markMissed,
  markSent,
} from './conversation.js';
import {type Ending, refusalOf, UNKNOWN} from './endings.js';
import type {ExecutorOptions} from './executor-options.js';
import {catalogsInUse, negotiateCatalog} from './negotiate.js';
import {isUnderWay, type Receipt} from './receipt.js';
import {type Sayings, sayingsFor} from './sayings.js';
import {partsForPage} from './surface-names.js';
import {TurnRunner} from './turn-runner.js';
import type {RequestContext} from './wire.js';

export type Admission =
  /** Another call of `respond` must end first. */
  | {readonly waitFor: Receipt}
  /** The message is answered without `respond`. */
  | {readonly ending: Ending}
  /** The conversation now has a running receipt for the message. */
  | {readonly runner: TurnRunner};

export interface Applicant {
  readonly request: RequestContext;
  readonly options: ExecutorOptions;
  readonly runId: string;
  /** A run that has stopped giving signs of life. */
  readonly deadRunId: string | undefined;
}

/** A client that reports without end gets no more answers, whatever `respond` does. */
const MOST_REJECTIONS = 10;
const MOST_LOST_IDS = 50;
const MOST_IDS_OF_RECEIPT = 50;

function noteWhatIsKnown(conversation: Conversation, {request, deadRunId}: Applicant): void {
  const missed = new Set(unansweredIn(request.userMessage));
  missed.delete(request.userMessage.messageId);
  for (const receipt of conversation.receipts) {
    if (receipt.runId === deadRunId && isUnderWay(receipt)) receipt.state = 'failed';
    // The answer went last to the newest of its ids.
    if (missed.has(receipt.messageIds.at(-1) ?? '')) markMissed(conversation, receipt);
  }
}

function admitRepeat(conversation: Conversation, receipt: Receipt, sayings: Sayings): Admission {
  if (isUnderWay(receipt)) return {waitFor: receipt};
  if (receipt.state === 'failed') return {ending: UNKNOWN};
  if (receipt.state === 'undelivered') markSent(conversation, receipt);
  const parts = partsForPage(
    receipt.answer?.parts ?? [{text: sayings.doneBefore}],
    conversation.aliases,
  );
  return {ending: {kind: 'answered', parts}};
}

/** A person who never saw the answer to a press, and presses again, means the same one. */
function findSamePress({receipts}: Conversation, digest: string | undefined): Receipt | undefined {
  if (digest === undefined) return undefined;
  return receipts.findLast(
    ({state, actionsDigest}) =>
      actionsDigest === digest && (state === 'abandoned' || state === 'undelivered'),
  );
}

function admitNew(conversation: Conversation, {request, options, runId}: Applicant): Admission {
  const {messageId} = request.userMessage;
  const runner = new TurnRunner(request, conversation, options);
  const {actions, refused} = runner.incoming;
  const sayings = sayingsFor(request.userMessage);
  const lostIds = new Set([...conversation.lostIds, ...runner.lostIds]);
  conversation.lostIds = [...lostIds].slice(-MOST_LOST_IDS);
  if (!runner.needsAnswer) {
    return {
      ending: {kind: refused.length ? 'refused' : 'answered', parts: refusalOf(refused, sayings)},
    };
  }

  const actionsDigest = runner.digestActions();
  const samePress = findSamePress(conversation, actionsDigest);
  if (samePress) {
    samePress.messageIds = [...samePress.messageIds, messageId].slice(-MOST_IDS_OF_RECEIPT);
    return admitRepeat(conversation, samePress, sayings);
  }

  conversation.rejections = runner.isRejection ? conversation.rejections + 1 : 0;
  if (conversation.rejections > MOST_REJECTIONS) return {ending: {kind: 'answered', parts: []}};
  conversation.receipts.push({
    messageIds: [messageId],
    state: 'running',
    runId,
    pulse: 0,
    allowsRetry: actions.length === 0,
    actionsDigest,
  });
  return {runner};
}

/** Decides what becomes of a message, and notes it in the conversation. */
export function admit(conversation: Conversation, applicant: Applicant): Admission {
  const {request, options} = applicant;
  const {messageId, metadata} = request.userMessage;
  noteWhatIsKnown(conversation, applicant);

  const receipt = findReceipt(conversation, messageId);
  const isRetry = receipt?.state === 'failed' && receipt.allowsRetry;
  if (receipt && !isRetry) {
    return admitRepeat(conversation, receipt, sayingsFor(request.userMessage));
  }
  const running = conversation.receipts.find(({state}) => state === 'running');
  if (running) return {waitFor: running};

  conversation.receipts = conversation.receipts.filter((each) => each !== receipt);
  confirmAnswers(conversation, catalogsInUse(options, negotiateCatalog(metadata, options)));
  return admitNew(conversation, applicant);
}
