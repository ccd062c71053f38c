// The formats that the first release checked in a catalog's props are still checked.
import assert from 'node:assert/strict';
import {it} from 'node:test';
import {defineCatalog, validateMessages} from '../../src/entries/agent.ts';
import {record, surfaceOf} from '../support/messages.js';

const VALID_VALUES = {
  uri: 'https://shop.example/bell',
  email: 'rider@shop.example',
  uuid: '123e4567-e89b-42d3-a456-426614174000',
  date: '2027-03-01',
  'date-time': '2027-03-01T09:30:00Z',
};

for (const [format, valid] of Object.entries(VALID_VALUES)) {
  it(`checks the format "${format}"`, () => {
    const catalogId = 'https://shop.example/catalog';
    const components = {Note: {properties: {about: {type: 'string', format}}}};
    const catalogs = [defineCatalog({schema: {catalogId, components}})];
    const faultsOf = (about) => {
      const messages = surfaceOf([record('Note', 'root', {about})], undefined, {catalogId});
      return validateMessages(messages, {catalogs}).map(({message}) => message);
    };
    assert.deepEqual(faultsOf(valid), []);
    assert.deepEqual(faultsOf('two words'), [`"about" must be a valid ${format}.`]);
  });
}
