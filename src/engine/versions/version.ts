import type {Dialect} from '../../protocol/dialect.js';
import {Fault, invalid, quote} from '../../protocol/errors.js';
import {suggest} from '../../protocol/suggest.js';
import type {JsonObject} from '../../util/json.js';
import type {Transaction} from '../transaction.js';

/** One version of the protocol: how it is spelled, and what its messages do. */
export interface Version {
  readonly dialect: Dialect;
  /** Throws a `Fault` if the message is malformed, or cannot be applied. */
  apply(message: JsonObject, transaction: Transaction): void;
}

/** The versions that a page has to ask for. */
const OPT_IN_VERSION = /^v?(0\.8|1\.0)$/;

/** The version that a message is written in. Throws if it is not among `versions`. */
export function findVersion(versions: readonly Version[], message: JsonObject): Version {
  const found = versions.find(({dialect}) => dialect.claims(message));
  if (found) return found;
  // v0.9 claims every message without a version, except those of v0.8.
  const {version = 'v0.8'} = message;
  const optIn = typeof version === 'string' ? OPT_IN_VERSION.exec(version)?.[1] : undefined;
  if (optIn) {
    throw new Fault(
      'UNSUPPORTED',
      `This is an A2UI ${optIn} message: load a2ui-full.js, or import "a2ui-surface/v${optIn}".`,
    );
  }
  const known = versions.flatMap(({dialect}) => dialect.versions);
  const given = quote(typeof version === 'object' ? '' : version);
  throw invalid('', `The version ${given} is unknown${suggest('', known)}`);
}
