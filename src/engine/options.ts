import type {Catalog} from '../catalog/catalog.js';
import {registeredCatalogs} from '../catalog/registry.js';
import {quote} from '../protocol/errors.js';
import {DEFAULT_LIMITS, type Limits} from '../protocol/limits.js';
import {suggest} from '../protocol/suggest.js';
import {TrustedOrigins} from './trusted-origins.js';
import type {UrlPolicy, UrlSettings} from './url-policy.js';

export interface EngineOptions {
  /** The only catalogs that it accepts. By default, those registered page-wide. */
  catalogs?: readonly Catalog[];
  /** Applies what it can of a faulty message, and still reports the faults. */
  lenient?: boolean;
  /** A BCP 47 tag to use instead of the nearest `lang`. */
  locale?: string;
  /** An IANA name, such as `Europe/Paris`, in which to show instants instead of the reader's zone. */
  timeZone?: string;
  limits?: Partial<Limits>;
  urlPolicy?: UrlPolicy;
  /** Lets a 1.0 binding or check send typed text to the agent's functions, before any action. */
  allowTypedCalls?: boolean;
}

/** An engine's options, checked and with their defaults. */
export interface EngineSettings extends UrlSettings {
  readonly catalogs: readonly Catalog[];
  readonly locale: string | undefined;
  readonly timeZone: string | undefined;
  readonly limits: Limits;
  readonly allowTypedCalls: boolean;
}

function readLimits(limits: Partial<Limits>): Limits {
  for (const [name, limit] of Object.entries(limits)) {
    if (!(name in DEFAULT_LIMITS)) {
      const hint = suggest(name, Object.keys(DEFAULT_LIMITS));
      throw new TypeError(`There is no limit ${quote(name)}${hint}`);
    }
    const isCount = limit >= 0;
    if (!isCount) throw new TypeError(`The limit ${quote(name)} must be a number, at least 0.`);
  }
  return {...DEFAULT_LIMITS, ...limits};
}

function readUrlPolicy(urlPolicy: UrlPolicy): UrlSettings {
  if (typeof urlPolicy !== 'object') {
    throw new TypeError(
      '"urlPolicy" must be an object: {trustedOrigins, rewrite(url, use), allowTyped(url, use)}.',
    );
  }
  const trustedOrigins = new TrustedOrigins(urlPolicy.trustedOrigins);
  if (trustedOrigins.problem) throw new TypeError(`"trustedOrigins" ${trustedOrigins.problem}`);
  return {urlPolicy, trustedOrigins};
}

function readTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', {timeZone}).resolvedOptions().timeZone;
  } catch {
    throw new TypeError(
      `There is no time zone ${quote(timeZone)}. Use a name like "Europe/Paris".`,
    );
  }
}

export function readOptions(options: EngineOptions): EngineSettings {
  const {catalogs, locale, timeZone, limits, urlPolicy = {}, allowTypedCalls = false} = options;
  return {
    catalogs: catalogs ? [...catalogs] : registeredCatalogs,
    locale,
    timeZone: timeZone === undefined ? undefined : readTimeZone(timeZone),
    limits: readLimits(limits ?? {}),
    ...readUrlPolicy(urlPolicy),
    allowTypedCalls,
  };
}
