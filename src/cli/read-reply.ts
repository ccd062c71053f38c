import {type ReadOptions, withReview} from '../agent/read-output.js';
import type {NotationFault, Objection} from '../notation/answer.js';
import {type AnswerHost, AnswerReader} from '../notation/answer-reader.js';
import type {ErrorCode} from '../protocol/errors.js';
import {MessageSplitter} from '../protocol/framing/message-splitter.js';
import {unwrap} from '../protocol/framing/read-input.js';
import {JsonBlockReader} from '../protocol/framing/read-model-text.js';
import {repairJson} from '../protocol/framing/repair-json.js';
import {hasLineWithMessage, readWhole, startsAsJson} from '../protocol/framing/stream-decoder.js';
import {DEFAULT_LIMITS} from '../protocol/limits.js';

export interface ReplyOptions extends Pick<ReadOptions, 'catalog' | 'catalogs' | 'data'> {
  /** The text is to be served as JSON, so a page would not mend it. */
  isLabelledJson?: boolean;
}

export interface ReplyEntry {
  /** A message as it is written, or the `Fault` of a part that is not one. */
  readonly message: unknown;
  /** Where it starts, or its block if it is compiled. */
  readonly line: number;
  /** Only a message that is compiled from the notation has it. */
  lineOf?(objection: Objection): number;
}

export interface Reply {
  readonly entries: ReplyEntry[];
  /** What kept the notation from compiling. */
  readonly faults: NotationFault[];
  readonly slips: {line: number; message: string; code?: ErrorCode}[];
  /** The text with its tags, if any of it is in the notation. */
  notation?: string;
}

/** A file of statements, which may start with comments, needs no tags. */
const BARE_STATEMENTS = /^(?:\s*(?:#|\/\/).*\r?\n)*\s*(?:[\p{L}_$][\p{L}\p{N}_/-]*\s*=|surface\()/u;
const TAG = /<a2ui/i;
const FENCE_START = /^\s*(```|~~~)/;
const FENCE_LINE = /^[ \t]*(```|~~~).*/gm;
const MENDED =
  "Mended the commas, quotes or comments of this JSON. A page does that only for a model's text.";

function collectorFor({entries, slips}: Reply): {
  onMessage(part: unknown, line?: number): void;
  onMended(line: number): void;
} {
  return {
    onMessage(part, line = 1) {
      for (const message of unwrap(part)) entries.push({message, line});
    },
    onMended: (line) => slips.push({line, message: MENDED, code: 'INVALID_JSON'}),
  };
}

function readBareJson(text: string, {isLabelledJson}: ReplyOptions): Reply {
  const reply: Reply = {entries: [], faults: [], slips: []};
  const {onMessage, onMended} = collectorFor(reply);
  const mendJson = isLabelledJson ? undefined : repairJson;
  readWhole(new MessageSplitter(DEFAULT_LIMITS, onMessage, {mendJson, onMended}), text);
  return reply;
}

function readBlocks(text: string, options: ReplyOptions): Reply {
  const json: Reply = {entries: [], faults: [], slips: []};
  const host: AnswerHost = {
    onPart() {},
    openJson: ({line}) => new JsonBlockReader(DEFAULT_LIMITS, collectorFor(json), line),
  };
  const answer = !TAG.test(text) && BARE_STATEMENTS.test(text) ? `<a2ui>${text}\n</a2ui>` : text;
  // The compiled messages are judged later, together with the JSON.
  const reader = AnswerReader.read(answer, {...withReview(options), review: () => []}, host);
  const {compiled, faults, slips} = reader;
  return {
    entries: [...json.entries, ...compiled].sort((a, b) => a.line - b.line),
    faults,
    slips: [...json.slips, ...slips],
    notation: compiled.length || faults.length ? answer : undefined,
  };
}

/** Reads a text as a page's `consume` does, and keeps the line of each message. */
export function readReply(text: string, options: ReplyOptions): Reply {
  if (startsAsJson(text)) return readBareJson(text, options);
  const reply = readBlocks(text, options);
  if (reply.entries.length || reply.notation) return reply;
  // There is no block. If the text was meant as JSON, its faults as that are the ones to tell.
  if (FENCE_START.test(text)) return readBareJson(text.replace(FENCE_LINE, ''), options);
  return options.isLabelledJson || hasLineWithMessage(text) ? readBareJson(text, options) : reply;
}
