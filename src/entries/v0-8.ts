// Importing this makes every engine read A2UI v0.8.
import {registerVersion} from '../engine/versions/registry.js';
import {v08} from '../engine/versions/v0-8/version.js';

registerVersion(v08);
