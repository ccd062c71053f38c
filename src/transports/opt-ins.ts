import type {Channel} from '../engine/channel.js';
import type {MendJson} from '../protocol/framing/message-splitter.js';
import type {Framing} from '../protocol/framing/stream-decoder.js';
import type {Preview} from './progressive/preview.js';
import type {Receiver} from './receiver.js';

/** What a page gets by importing `a2ui-surface/progressive`. Until then, streams do without. */
export const optIns: {
  preview?(receiver: Receiver, channel: Channel): Preview;
  readModelText?: Framing;
  mendJson?: MendJson;
  /** From `a2ui-surface/notation`. It reads all that `readModelText` does too. */
  readNotation?(receiver: Receiver, channel: Channel): Framing;
} = {};
