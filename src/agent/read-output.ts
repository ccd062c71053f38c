import {jsonrepair} from 'jsonrepair';
import {type A2uiError, Fault, toError} from '../protocol/errors.js';
import {DEFAULT_LIMITS} from '../protocol/limits.js';
import type {Message} from '../protocol/messages.js';
import {ModelOutputReader} from '../protocol/framing/model-output.js';
import {readInput} from '../protocol/framing/read-input.js';
import type {Part} from './parts.js';

export interface ModelOutput {
  /** Prose and blocks, in order. The messages are parsed, and not yet validated. */
  parts: Part[];
  /** One for each block that could not be read. */
  errors: A2uiError[];
}

const LONGEST_REPAIR = 1_000_000;
const MESSAGE_KIND = /"(createSurface|updateComponents|updateDataModel|deleteSurface)"\s*:/;

/** What a repair must leave alone: all but quotes, commas, escapes, white space and the outermost list. */
const substanceOf = (json: string): string =>
  json
    .replace(/\\[nrt]|[\s"'`´‘’“”,\\]/g, '')
    .replace(/^\[|\]$/g, '')
    .toLowerCase();
const withoutComments = (json: string): string => json.replace(/(^|\s)\/\/.*/g, '');

/** jsonrepair also drops a `...` and invents what a cut text lacks. Such a guess is for the model to make. */
function repair(json: string): string | undefined {
  try {
    const repaired = json.length > LONGEST_REPAIR ? undefined : jsonrepair(json);
    return repaired &&
      [json, withoutComments(json)].map(substanceOf).includes(substanceOf(repaired))
      ? repaired
      : undefined;
  } catch {
    return undefined;
  }
}

function readBlock(json: string): Message[] | Fault {
  const faultIn = (messages: readonly unknown[]): Fault | undefined =>
    messages.find((message) => message instanceof Fault);
  const parsed = readInput(json, DEFAULT_LIMITS);
  const repaired = faultIn(parsed) && repair(json);
  const messages =
    repaired && /^\s*[[{]/.test(repaired) ? readInput(repaired, DEFAULT_LIMITS) : parsed;
  return (
    faultIn(messages) ??
    (messages.length
      ? (messages as Message[])
      : new Fault('INVALID_JSON', 'The <a2ui-json> block holds no message.'))
  );
}

/** Models also put a fence around the tags, or give their messages in a fence or bare, with no tags. */
function withTags(output: string): string {
  const tagged = (json: string): string => `<a2ui-json>${json}</a2ui-json>`;
  if (output.includes('<a2ui-json'))
    return output
      .replace(/^```\w*\n(?=<a2ui-json)/gm, '')
      .replace(/(?<=<\/a2ui-json>)\n```$/gm, '');
  if (/^\s*[[{]/.test(output) && MESSAGE_KIND.test(output)) return tagged(output);
  return output.replace(/^```\w*\r?\n([^]*?)^```/gm, (fence, json: string) =>
    /^\s*[[{]/.test(json) && MESSAGE_KIND.test(json) ? tagged(json) : fence,
  );
}

/** Splits a model's answer into prose and messages. JSON is parsed as it is, and repaired only if that fails. */
export function readModelOutput(output: string): ModelOutput {
  const result: ModelOutput = {parts: [], errors: []};
  let pending = '';
  const take = (): string => {
    const text = pending.trim();
    pending = '';
    return text;
  };
  const endProse = (): void => {
    const text = take();
    if (text) result.parts.push({text});
  };
  const collect = (text: string): void => void (pending += text);
  const reader = new ModelOutputReader({
    onText: collect,
    onJson: collect,
    onBlockStart: endProse,
    onBlockEnd(isClosed) {
      const json = take();
      const messages = isClosed
        ? readBlock(json)
        : new Fault(
            'INVALID_JSON',
            'The answer ends inside an <a2ui-json> block: close it, and write less if it was cut off.',
          );
      if (messages instanceof Fault) result.errors.push(toError(messages, '', 'INVALID_JSON'));
      else result.parts.push({messages});
    },
  });
  reader.push(withTags(output));
  reader.end();
  endProse();
  return result;
}
