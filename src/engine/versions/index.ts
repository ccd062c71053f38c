import {registerDialect} from '../../protocol/versions.js';
import {v08} from './v0-8/dialect.js';
import {v10} from './v1-0/dialect.js';

/** Makes every engine read v0.8 and 1.0 too. */
export function registerVersions(): void {
  registerDialect(v10);
  registerDialect(v08);
}
