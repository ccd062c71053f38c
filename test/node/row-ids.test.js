import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {rowIds} from '../../src/util/row-ids.ts';

const rowsOf = (keys, ...lists) =>
  lists.map((list) => Object.fromEntries(keys.map((key, index) => [key, list[index]])));

describe('rowIds', () => {
  it('takes `id`, or else `key`, and gives none to a row that lacks both', () => {
    const rows = [{sku: 'x', id: 0}, {key: 'b'}, {sku: 'z'}];
    assert.deepEqual(rowIds(rows), [0, 'b', undefined]);
  });

  it('takes a field that is named like an id only if it differs in each row', () => {
    const rows = rowsOf(['name', 'userId', 'orderId'], ['A', 7, 'o1'], ['B', 7, 'o2']);
    assert.deepEqual(rowIds(rows), ['o1', 'o2']);
  });

  it('else takes the first field that is filled and differs in each row', () => {
    const rows = rowsOf(['team', 'note', 'name'], ['red', '', 'Ann'], ['red', 'new', 'Bo']);
    assert.deepEqual(rowIds(rows), ['Ann', 'Bo']);
    assert.deepEqual(rowIds(rows.map(Object.values)), ['Ann', 'Bo']);
    assert.deepEqual(rowIds(['Ann', 'Bo']), ['Ann', 'Bo']);
  });

  it('else takes the index, which a hole keeps', () => {
    assert.deepEqual(rowIds([{n: 1}, null, {n: '1'}]), [0, undefined, 2]);
    assert.deepEqual(rowIds([]), []);
  });
});
