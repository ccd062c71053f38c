import {builtInCatalogs} from '../agent/validation/client-mirror.js';
import {type Finding, isError} from '../agent/validation/finding.js';
import {MessageValidator} from '../agent/validation/message-validator.js';
import type {ValidateOptions} from '../agent/validation/options.js';
import {repairMessages} from '../notation/stream/repair-messages.js';
import {Fault} from '../protocol/errors.js';
import {copyMessage} from '../protocol/framing/read-input.js';
import type {JsonObject} from '../util/json.js';
import {type Reply, readReply, type ReplyEntry, type ReplyOptions} from './read-reply.js';

/** Only one about a message that is written as JSON has an `index`. */
export type LineFinding = Omit<Finding, 'index'> & {line: number; index?: number};
export type ValidateReplyOptions = ReplyOptions & Pick<ValidateOptions, 'partial'>;

const REPAIRABLE = ' Lenient mode and the agent kit repair this.';
const GENERAL = {code: 'VALIDATION_FAILED', surfaceId: '', path: ''} as const;

/** An error in a text as a whole. */
export function unreadable(message: string): LineFinding {
  return {...GENERAL, line: 1, code: 'INVALID_JSON', message, severity: 'error'};
}

function areReadable(messages: readonly unknown[]): boolean {
  return !messages.some((message) => message instanceof Fault);
}

function findingsIn(messages: readonly unknown[], options: ValidateReplyOptions): Finding[] {
  const validator = new MessageValidator(options);
  for (const message of messages) validator.add(copyMessage(message, validator.limits));
  // What could not be read may have held what a surface lacks.
  return validator.end({isWholeStream: areReadable(messages)});
}

/** The positions of the messages that are repaired, and have no error after that. */
function repairableAmong(messages: readonly unknown[], options: ValidateReplyOptions): Set<number> {
  const {catalogs = builtInCatalogs()} = options;
  const kept = repairMessages(messages as JsonObject[], catalogs, [])
    .map(({message}, index) => ({message, index}))
    .filter(({message}) => message !== undefined);
  const repaired = kept.map(({message}) => message);
  const errors = findingsIn(repaired, options).filter(isError);
  const faulty = new Set(errors.map(({index}) => index));
  const mended = kept.filter(
    ({message, index}, at) => message !== messages[index] && !faulty.has(at),
  );
  return new Set(mended.map(({index}) => index));
}

function judge(entries: readonly ReplyEntry[], options: ValidateReplyOptions): LineFinding[] {
  const messages = entries.map(({message}) => message);
  const findings = findingsIn(messages, options);
  const repairable =
    areReadable(messages) && findings.some(isError)
      ? repairableAmong(messages, options)
      : undefined;
  return findings.map(({index, ...finding}) => {
    const {line, lineOf} = entries[index];
    if (lineOf) return {line: lineOf(finding), ...finding, path: ''};
    const hint = isError(finding) && repairable?.has(index) ? REPAIRABLE : '';
    return {line, index, ...finding, message: finding.message + hint};
  });
}

/** Checks JSON or a model's answer as a strict page takes it, whatever is around the messages. */
export function validateReply(
  text: string,
  options: ValidateReplyOptions = {},
): Reply & {findings: LineFinding[]} {
  const reply = readReply(text, options);
  const {entries, faults, slips} = reply;
  const findings = [
    ...faults.map(({line, code, surfaceId, message}): LineFinding => {
      return {line, code, surfaceId, path: '', message, severity: 'error'};
    }),
    ...judge(entries, options),
    ...slips.map((slip): LineFinding => ({...GENERAL, ...slip, severity: 'warning'})),
  ];
  if (!entries.length && !faults.length) findings.push(unreadable('There are no messages.'));
  return {...reply, findings: findings.sort((a, b) => a.line - b.line)};
}
