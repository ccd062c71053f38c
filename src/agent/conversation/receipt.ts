import type {Message} from '../../protocol/messages.js';
import type {ToolCall} from '../generation/tool-log.js';
import type {HistoryEntry} from '../model.js';
import type {Part} from '../parts.js';

/**
 * Where one message stands.
 *
 *     running -> unconfirmed -> delivered
 *        |           ↓ ↑
 *     abandoned -> undelivered
 *
 * A message that is running or abandoned may also become failed.
 */
export type ReceiptState =
  /** `respond` is at work, and later turns wait for it. */
  | 'running'
  /** `respond` is at work, but its client has gone. Only a repeat waits for it. */
  | 'abandoned'
  /** `respond` threw or its server died, so nobody knows what it did. */
  | 'failed'
  /** The answer was sent. The client's next turn tells whether it arrived. */
  | 'unconfirmed'
  /** There is an answer, which the client does not have. */
  | 'undelivered'
  | 'delivered';

/** An answer as it is stored, with obscured values masked. */
export interface StoredAnswer {
  parts: Part[];
  /** What the turn adds to the history. */
  exchange: HistoryEntry[];
}

/** What a later turn's model is told of a message, if the person sees no answer to it. */
export interface StoredRequest {
  /** What the person said and did, with obscured values masked. */
  prompt: string;
  /** Its place in the history, from the end, since the start gets cut off. */
  entriesAfter: number;
}

/** The record that a message was handed to `respond`. This is a stored format. */
export interface Receipt {
  /** Its id, and the ids under which the same actions came again. */
  messageIds: string[];
  state: ReceiptState;
  /** Names the one call of `respond` that may change this receipt. */
  runId: string;
  /** Counts up while that call's server is alive. */
  pulse: number;
  /** Whether `respond` may be called again after a failure. */
  allowsRetry: boolean;
  /** Stands for the message's actions. One with an obscured value has none. */
  actionsDigest?: string;
  /** Only the newest receipts keep theirs. */
  answer?: StoredAnswer;
  /** Puts the page back as it was, in case it has only a part of the answer. It has the page's ids. */
  undo?: Message[];
  /** It is kept until the answer is known to have arrived. */
  request?: StoredRequest;
  /** So are these, which a retry must not make again. */
  toolCalls?: ToolCall[];
}

const MOST_RECEIPTS = 1000;
/** This counts characters. */
const LONGEST_ANSWERS = 500_000;

export function isUnderWay({state}: Receipt): boolean {
  return state === 'running' || state === 'abandoned';
}

/** The client has none of its answer, or only a part. */
export function isMissed({state}: Receipt): boolean {
  return state === 'abandoned' || state === 'failed' || state === 'undelivered';
}

function forgetContent(receipt: Receipt): void {
  if (receipt.toolCalls?.length) receipt.allowsRetry = false;
  delete receipt.request;
  delete receipt.toolCalls;
  delete receipt.answer;
}

/** The newest receipts, without the older answers. An unconfirmed one is still part of the log. */
export function recentReceipts(receipts: readonly Receipt[]): Receipt[] {
  const recent = receipts.slice(-MOST_RECEIPTS);
  let length = 0;
  for (const receipt of recent.toReversed()) {
    if (length > LONGEST_ANSWERS && receipt.state !== 'unconfirmed') forgetContent(receipt);
    const {answer, request, toolCalls} = receipt;
    for (const content of [answer, request, toolCalls]) {
      if (content) length += JSON.stringify(content).length;
    }
  }
  return recent;
}
