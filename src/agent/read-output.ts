import {type A2uiError, Fault, toError} from '../protocol/errors.js';
import {ModelOutputReader} from '../protocol/framing/model-output.js';
import {readInput} from '../protocol/framing/read-input.js';
import {DEFAULT_LIMITS} from '../protocol/limits.js';
import type {Message} from '../protocol/messages.js';
import type {Part} from './parts.js';
import {repairJson} from './repair-json.js';

export interface ModelOutput {
  /** Prose and blocks, in order. The messages are parsed, and not yet validated. */
  parts: Part[];
  /** One for each block that could not be read. */
  errors: A2uiError[];
}

const JSON_START = /^\s*[[{]/;
const MESSAGE_KIND = /"(createSurface|updateComponents|updateDataModel|deleteSurface)"\s*:/;
const FENCE_BEFORE_TAG = /^```\w*\n(?=<a2ui-json)/gm;
const FENCE_AFTER_TAG = /(?<=<\/a2ui-json>)\n```$/gm;
const FENCED_CODE = /^```\w*\r?\n([^]*?)^```/gm;

const EMPTY_BLOCK = 'The <a2ui-json> block holds no message.';
const UNCLOSED_BLOCK =
  'The answer ends inside an <a2ui-json> block: close it, and write less if it was cut off.';

const isFault = (message: unknown): message is Fault => message instanceof Fault;

/** Gives the messages, with a `Fault` in the place of what cannot be parsed. */
function parseOrRepair(json: string): readonly unknown[] {
  const parsed = readInput(json, DEFAULT_LIMITS);
  if (!parsed.some(isFault)) return parsed;
  const repaired = repairJson(json);
  // Mere words are "repaired" into a JSON string.
  if (!repaired || !JSON_START.test(repaired)) return parsed;
  return readInput(repaired, DEFAULT_LIMITS);
}

function readBlock(json: string): Message[] | Fault {
  const messages = parseOrRepair(json);
  if (!messages.length) return new Fault('INVALID_JSON', EMPTY_BLOCK);
  return messages.find(isFault) ?? (messages as Message[]);
}

function tagIfA2ui(text: string): string | undefined {
  const isA2ui = JSON_START.test(text) && MESSAGE_KIND.test(text);
  return isA2ui ? `<a2ui-json>${text}</a2ui-json>` : undefined;
}

/** Models also put a fence around the tags, or leave the tags out, with or without a fence. */
function withPlainTags(output: string): string {
  if (output.includes('<a2ui-json')) {
    return output.replace(FENCE_BEFORE_TAG, '').replace(FENCE_AFTER_TAG, '');
  }
  const tagFenced = (fenced: string, code: string): string => tagIfA2ui(code) ?? fenced;
  return tagIfA2ui(output) ?? output.replace(FENCED_CODE, tagFenced);
}

/** Splits a model's answer into prose and messages. JSON is repaired only if it does not parse. */
export function readModelOutput(output: string): ModelOutput {
  const parts: Part[] = [];
  const errors: A2uiError[] = [];
  /** The prose or the JSON that has been read since the last tag. */
  let pending = '';

  function collect(text: string): void {
    pending += text;
  }

  function endProse(): void {
    const text = pending.trim();
    pending = '';
    if (text) parts.push({text});
  }

  function endBlock(isClosed: boolean): void {
    const block = isClosed ? readBlock(pending.trim()) : new Fault('INVALID_JSON', UNCLOSED_BLOCK);
    pending = '';
    if (isFault(block)) errors.push(toError(block, '', 'INVALID_JSON'));
    else parts.push({messages: block});
  }

  const reader = new ModelOutputReader({
    onText: collect,
    onJson: collect,
    onBlockStart: endProse,
    onBlockEnd: endBlock,
  });
  reader.push(withPlainTags(output));
  reader.end();
  endProse();
  return {parts, errors};
}
