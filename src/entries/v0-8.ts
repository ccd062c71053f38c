// Importing this makes every engine read A2UI v0.8.
import {registerDialect} from '../protocol/versions.js';
import {v08} from '../engine/versions/v0-8/dialect.js';

registerDialect(v08);
