// This file must import nothing that switches a version on for the process.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {basicCatalog, validateMessages} from '../../src/entries/agent.ts';
import {Engine} from '../../src/engine/engine.ts';

const olderMessage = {beginRendering: {surfaceId: 'main', root: 'root'}};

test('the kit reads v0.8 without switching it on for other engines', () => {
  const kitCodes = validateMessages([olderMessage]).map(({code}) => code);
  assert.ok(!kitCodes.includes('UNSUPPORTED'));
  const [error] = new Engine({catalogs: [basicCatalog]}).process(olderMessage);
  assert.equal(error.code, 'UNSUPPORTED');
});
