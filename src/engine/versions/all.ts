import {v08} from './v0-8/version.js';
import {v09} from './v0-9.js';
import {v10} from './v1-0/version.js';
import type {Version} from './version.js';

export const allVersions: readonly Version[] = [v09, v10, v08];
