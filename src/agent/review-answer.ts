import type {Catalog} from '../catalog/catalog.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import type {A2uiError} from '../protocol/errors.js';
import type {Input, Message} from '../protocol/messages.js';
import {dialectV09} from '../protocol/v0-9/dialect.js';
import {getOwn, isObject} from '../util/json.js';
import {valueAt} from '../util/pointer.js';
import {deleteSurface} from './builders.js';
import {messagesOf, type Part} from './parts.js';
import type {Problem} from './problems.js';
import {asData} from './prompt/as-data.js';
import {readModelOutput} from './read-output.js';
import {type Finding, isError} from './validation/finding.js';
import {validateMessages} from './validation/validate-messages.js';

/** These mean what they do for `generateUi`. */
interface ReviewOptions {
  catalog: Catalog;
  catalogs?: readonly Catalog[];
  sent?: Input;
  clientErrors?: readonly A2uiError[];
  check?(messages: Message[]): readonly string[];
}

interface Review {
  /** What to send, if there are no problems. */
  parts: Part[];
  problems: Problem[];
}

/**
 * A model that corrects a rejected surface often creates it again, while the client may still hold
 * it. So it is deleted first.
 */
function withRejectedDeleted(parts: Part[], clientErrors: readonly A2uiError[]): Part[] {
  const rejectedIds = new Set(clientErrors.map(({surfaceId}) => surfaceId));
  const withDeletion = (message: Message): Message[] => {
    const surfaceId = surfaceIdOf(message);
    if (!getOwn(message, 'createSurface') || !rejectedIds.has(surfaceId)) return [message];
    rejectedIds.delete(surfaceId);
    return [deleteSurface(surfaceId), message];
  };
  return parts.map((part) =>
    'text' in part ? part : {messages: part.messages.flatMap(withDeletion)},
  );
}

/** A warning about a whole message says that a surface was left empty, which is no answer. */
function spoilsAnswer(finding: Finding): boolean {
  return isError(finding) || !finding.path;
}

/** What the validator accepts and the prompt did not ask for: another catalog, or version. */
function departuresFromPrompt(message: unknown, index: number, options: ReviewOptions): Problem[] {
  if (!isObject(message)) return [];
  const {catalog, catalogs = []} = options;
  const catalogId = valueAt(message, ['createSurface', 'catalogId']);
  const isNamed = ({ids}: Catalog): boolean => ids.some((id) => id === catalogId);
  const problems: Problem[] = [];
  if (!isNamed(catalog) && catalogs.some(isNamed)) {
    problems.push({index, path: '/catalogId', message: `Use the catalog ${asData(catalog.id)}.`});
  }
  if (!dialectV09.claims(message)) {
    problems.push({index, message: 'Write the message in version "v0.9.1".'});
  }
  return problems;
}

/** `toSend` is `written` with our deletions. The model knows only the positions in `written`. */
function problemsIn(written: Message[], toSend: Message[], options: ReviewOptions): Problem[] {
  const {catalog, catalogs = [], sent, check} = options;
  const findings = validateMessages(toSend, {catalogs: [catalog, ...catalogs], sent});
  const asWritten = (finding: Finding): Problem => {
    const index = written.indexOf(toSend[finding.index]);
    return {...finding, index: Math.max(0, index)};
  };
  const problems = [
    ...findings.filter(spoilsAnswer).map(asWritten),
    ...written.flatMap((message, index) => departuresFromPrompt(message, index, options)),
  ];
  if (problems.length) return problems;
  const sentences = check?.(toSend) ?? [];
  return sentences.map((message) => ({message}));
}

/** Reads a model's answer, and finds all that keeps it from being sent. */
export function reviewAnswer(output: string, options: ReviewOptions): Review {
  const read = readModelOutput(output);
  const parts = withRejectedDeleted(read.parts, options.clientErrors ?? []);
  if (read.errors.length) return {parts, problems: read.errors};
  if (!parts.length) return {parts, problems: [{message: 'The answer is empty.'}]};
  return {parts, problems: problemsIn(messagesOf(read.parts), messagesOf(parts), options)};
}
