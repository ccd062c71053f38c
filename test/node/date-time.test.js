import assert from 'node:assert/strict';
import {test} from 'node:test';
import {parseDateTime} from '../../src/util/dates/date-time.ts';

test('a date, a time and both keep their written fields', () => {
  assert.deepEqual(parseDateTime('2024-02-29'), {
    date: {year: 2024, month: 2, day: 29},
    separator: '',
    zone: '',
  });
  assert.deepEqual(parseDateTime('9:05'), {time: {hour: 9, minute: 5}, separator: '', zone: ''});
  assert.deepEqual(parseDateTime('0099-12-31 23:59:00.050-05:30'), {
    date: {year: 99, month: 12, day: 31},
    time: {hour: 23, minute: 59, second: 0, fraction: '050'},
    separator: ' ',
    zone: '-05:30',
    offset: -330,
  });
});

test('a zone keeps its spelling', () => {
  for (const [zone, offset] of [
    ['Z', 0],
    ['z', 0],
    [' UTC', 0],
    ['-00:00', 0],
    ['+02', 120],
    ['+0545', 345],
    ['+01:00[Europe/Paris]', 60],
  ]) {
    const read = parseDateTime(`2025-01-15T10:00${zone}`);
    assert.equal(read.zone, zone);
    assert.equal(read.offset, offset);
  }
});

test('what does not exist, or is not ISO 8601, is undefined', () => {
  const texts = [
    '',
    'soon',
    '2025',
    '2025-02-29',
    '1900-02-29',
    '2025-04-31',
    '2025-00-10',
    '2025-13-01',
    '2025-01-00',
    '01/02/2025',
    '2025-01-15T',
    '2025-01-1510:00',
    '24:00',
    '10:60',
    '10:00:60',
    '10:00+24:00',
    '10:00+01:60',
    '2025-01-15T10:00 tomorrow',
  ];
  for (const text of texts) assert.equal(parseDateTime(text), undefined, text);
});
