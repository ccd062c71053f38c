import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import {headlessCatalogs} from '../../catalogs/headless.js';
import type {AnswerOptions, NotationFault, Objection} from '../notation/answer.js';
import {AnswerReader} from '../notation/answer-reader.js';
import type {A2uiError} from '../protocol/errors.js';
import type {Message} from '../protocol/messages.js';
import type {Part} from './parts.js';
import {builtInCatalogs} from './validation/client-mirror.js';
import {isError} from './validation/finding.js';
import type {ClientOptions} from './validation/options.js';
import {validateMessages} from './validation/validate-messages.js';

/** `catalog` is the one that the model was told of. By default it is the extended catalog. */
export type ReadOptions = Partial<
  Pick<AnswerOptions, 'catalog' | 'catalogs' | 'data' | 'version' | 'sent'>
>;

export interface ModelOutput {
  /** Prose and blocks, in order. The notation is validated; `<a2ui-json>` is parsed and repaired, but not validated. */
  parts: Part[];
  /** What has one of these is not among the parts. */
  errors: (A2uiError & Pick<NotationFault, 'line' | 'statement'>)[];
  /** The slips with one meaning that were mended, if there were any. */
  repairs?: string[];
}

/**
 * What `validateMessages` has against the messages of an answer.
 * @internal
 */
export function errorsIn(messages: Message[], client: ClientOptions): Objection[] {
  return validateMessages(messages, client).filter(isError);
}

/**
 * The options of a reader that holds an answer to the rules of `validateMessages`.
 * @internal
 */
export function withReview(options: ReadOptions): AnswerOptions {
  const {version, catalogs = builtInCatalogs(), sent} = options;
  const catalog =
    options.catalog ??
    headlessCatalogs.find(({protocolVersion}) => protocolVersion === version) ??
    headlessExtendedCatalog;
  const review = (messages: Message[]): Objection[] =>
    errorsIn(messages, {catalogs: [catalog, ...catalogs], sent});
  return {...options, catalog, catalogs, review};
}

/** Splits a model's answer into prose and messages, from `<a2ui>` and `<a2ui-json>` blocks. */
export function readModelOutput(output: string, options: ReadOptions = {}): ModelOutput {
  const {parts, faults, repairs} = AnswerReader.read(output, {
    ...withReview(options),
    trustsJson: true,
  });
  const errors = faults.map((fault) => ({
    ...fault,
    path: '',
    message: `Line ${fault.line}: ${fault.message}`,
  }));
  return repairs.length ? {parts, errors, repairs} : {parts, errors};
}
