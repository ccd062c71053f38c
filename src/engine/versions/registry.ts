import {v09} from './v0-9.js';
import type {Version} from './version.js';

/** The versions that every `Engine` reads. Only an entry that a page imports adds to them. */
export const registeredVersions: Version[] = [v09];

export function registerVersion(version: Version): void {
  if (!registeredVersions.includes(version)) registeredVersions.push(version);
}
