// The tests of the chat again, with version 7 in the place of `ai`.
import assert from 'node:assert/strict';
import {register} from 'node:module';

const HOOK = `export const resolve = (name, context, next) => next(name === 'ai' ? 'ai-7' : name, context);`;
register(`data:text/javascript,${encodeURIComponent(HOOK)}`);

assert.equal(await import('ai'), await import('ai-7'));
await import('./ai-sdk.test.js');
