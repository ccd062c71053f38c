import type {Surface} from '../../engine/surface.js';
import type {SendResult} from '../../protocol/outcome.js';
import type {TurnContent} from '../../transports/open-turns.js';

/** All but the first two are ways of getting no answer. `fallback` is an answer that cannot show. */
export const TROUBLES = ['notSent', 'fallback', 'noAnswer', 'answerCut', 'answerStopped'] as const;

export type Trouble = (typeof TROUBLES)[number];

export interface NoticeEntry {
  kind: 'notice';
  trouble: Trouble;
  turn?: string;
  /** What its button sends again. It has none where a surface offers the retry. */
  retry?: TurnContent;
}

/** One thing in the conversation. `turn` is the message id of the turn that brought it. */
export type Entry =
  | {kind: 'user'; text: string; turn?: string}
  | {kind: 'agent'; text: string; turn?: string; id?: string}
  | {kind: 'surface'; surface: Surface; turn?: string}
  | NoticeEntry;

export function troubleOf({outcome, hasBegun, isStopped}: SendResult): Trouble {
  if (outcome === 'notSent') return outcome;
  if (isStopped) return 'answerStopped';
  return hasBegun ? 'answerCut' : 'noAnswer';
}
