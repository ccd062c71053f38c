import {EngineCore} from '../../engine/core.js';
import type {EngineOptions} from '../../engine/options.js';
import {allVersions} from '../../engine/versions/all.js';
import {type A2uiError, quote} from '../../protocol/errors.js';
import {builtInCatalogs} from '../validation/client-mirror.js';

export interface ReaderOptions extends Pick<EngineOptions, 'timeZone' | 'limits' | 'urlPolicy'> {
  /** By default, the basic catalog of each version and the extended catalog. */
  catalogs?: EngineOptions['catalogs'];
  /** A BCP 47 tag for numbers, dates and built-in words. By default, `en`. */
  locale?: string;
  /** Shows what it can of faulty messages, and does not throw. */
  lenient?: boolean;
}

const MOST_FAULTS_TOLD = 5;

function readLocale(locale: string): string {
  try {
    return Intl.getCanonicalLocales(locale.replaceAll('_', '-'))[0];
  } catch {
    throw new TypeError(`There is no locale ${quote(locale)}. Use a tag like "de-CH".`);
  }
}

/** Its defaults do not depend on the machine, so that a text is the same on each. */
export function headlessEngine(options: ReaderOptions): {core: EngineCore; locale: string} {
  const {catalogs = builtInCatalogs(), locale = 'en', timeZone = 'UTC'} = options;
  const core = new EngineCore({...options, catalogs, timeZone}, allVersions);
  return {core, locale: readLocale(locale)};
}

function describeFault({surfaceId, path, message}: A2uiError): string {
  const place = [surfaceId && `Surface ${quote(surfaceId)}`, path].filter(Boolean).join(' at ');
  return `- ${place && `${place}: `}${message}`;
}

/** The error's `cause` is the list of faults. */
export function throwFaults(reported: readonly A2uiError[]): void {
  // A rounded number is for the page to mend, and its message stands.
  const faults = reported.filter(({code}) => code !== 'INEXACT_NUMBER');
  if (!faults.length) return;
  const lines = faults.slice(0, MOST_FAULTS_TOLD).map(describeFault);
  if (faults.length > lines.length) lines.push(`- … and ${faults.length - lines.length} more`);
  throw new Error(`These messages cannot be shown:\n${lines.join('\n')}`, {cause: faults});
}
