import type {Dialect} from './dialect.js';
import {Fault, invalid, quote} from './errors.js';
import type {JsonObject} from '../util/json.js';
import {suggest} from './suggest.js';
import {v09} from './v0-9/dialect.js';

/** The versions that this page or process reads. */
export const dialects: Dialect[] = [v09];

export function registerDialect(dialect: Dialect): void {
  if (!dialects.includes(dialect)) dialects.push(dialect);
}

export function dialectOf(message: JsonObject): Dialect {
  const dialect = dialects.find((candidate) => candidate.claims(message));
  if (dialect) return dialect;
  const {version = 'v0.8'} = message;
  const optional = typeof version === 'string' && /^v?(0\.8|1\.0)$/.exec(version)?.[1];
  if (optional) {
    throw new Fault(
      'UNSUPPORTED',
      `This is an A2UI ${optional} message: load a2ui-full.js, or import "a2ui-surface/v${optional}".`,
    );
  }
  throw invalid(
    '',
    `The version ${quote(typeof version === 'object' ? '' : version)} is unknown${suggest(
      '',
      dialects.flatMap(({versions}) => versions),
    )}`,
  );
}
