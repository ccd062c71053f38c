import type {Catalog} from '../../catalog/catalog.js';
import type {Objection} from '../../notation/answer.js';
import type {Input, Message} from '../../protocol/messages.js';
import {dialectV09} from '../../protocol/v0-9/dialect.js';
import {dialectV10} from '../../protocol/v1-0/dialect.js';
import {isObject} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {asData} from '../prompt/as-data.js';
import {type Finding, isError} from '../validation/finding.js';
import {validateMessages} from '../validation/validate-messages.js';

/** The client that an answer is for. */
export interface Audience {
  /** The catalog that the model was told of. */
  readonly catalog: Catalog;
  readonly catalogs: readonly Catalog[];
  readonly sent: Input;
  readonly isOwnClient: boolean;
  /** Whether an id that `sent` lacks is in use all the same. */
  isTaken(surfaceId: string): boolean;
}

/** A warning about a whole message says that a surface was left empty, which is no answer. */
function spoilsAnswer(finding: Finding): boolean {
  return isError(finding) || !finding.path;
}

/** What the validator accepts and the prompt did not ask for: another catalog, or version. */
function departuresFromPrompt(message: unknown, index: number, audience: Audience): Objection[] {
  if (!isObject(message)) return [];
  const {catalog, catalogs} = audience;
  const catalogId = valueAt(message, ['createSurface', 'catalogId']);
  const isNamed = ({ids}: Catalog): boolean => ids.some((id) => id === catalogId);
  if (!isNamed(catalog) && catalogs.some(isNamed)) {
    return [{index, path: '/catalogId', message: `Use the catalog ${asData(catalog.id)}.`}];
  }
  const dialect = catalog.protocolVersion === '1.0' ? dialectV10 : dialectV09;
  if (dialect.claims(message)) return [];
  return [{index, message: `Write the message in version ${asData(dialect.versions[0])}.`}];
}

/** A new surface that binds a result which is gone would show nothing. */
export function lostResultsIn(source: string, messages: Message[], lost: string[]): Objection[] {
  if (!messages.some((message) => 'createSurface' in message)) return [];
  const isRead = (name: string): boolean => new RegExp(`\\$/${name}\\b`).test(source);
  const isSet = (name: string): boolean => new RegExp(`^\\s*\\$/${name}\\s*=`, 'm').test(source);
  return lost
    .filter((name) => isRead(name) && !isSet(name))
    .map((name) => ({
      message: `The result at $/${name} is no longer kept. Do without it, and give an input another path.`,
    }));
}

/** All that keeps the messages of a finished answer from being sent. */
export function reviewMessages(messages: Message[], audience: Audience): Objection[] {
  const {catalog, catalogs, sent} = audience;
  const findings = validateMessages(messages, {catalogs: [catalog, ...catalogs], sent});
  return [
    ...findings.filter(spoilsAnswer),
    ...messages.flatMap((message, index) => departuresFromPrompt(message, index, audience)),
  ];
}
