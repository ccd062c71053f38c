// Lets "npm start" and "npm test" work on a fresh clone.
import {execSync} from 'node:child_process';
import {statSync} from 'node:fs';

const changedAt = (path) => statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? 0;

const isOutdated = changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json');

// The caller builds, so the "prepare" script need not.
if (isOutdated) execSync('npm ci --include=dev --ignore-scripts', {stdio: 'inherit'});
