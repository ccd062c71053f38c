import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import fc from 'fast-check';
import {Engine} from '../../src/engine/engine.ts';
import {formatDate, toDateTime} from '../../src/util/dates/format-date.ts';
import {fromNative, toNative} from '../../src/util/dates/native-value.ts';
import {start} from '../support/engine.js';
import {invoke, record, surfaceOf} from '../support/messages.js';

const LOS_ANGELES = 'America/Los_Angeles';
const BOTH = 'datetime-local';

describe('formatDate in Los Angeles', () => {
  const cases = [
    ['2027-03-16T02:00:00Z', 'EEE d HH:mm O', 'Mon 15 19:00 GMT-7'],
    ['2027-01-16 02:00 UTC', 'd HH:mm', '15 18:00'],
    [1805162400, 'd HH:mm', '15 19:00'],
    ['2027-03-16T02:00:00Z', 'MMM d', 'Mar 15'],
    ['2027-03-16T00:00:00.000Z', 'MMM d', 'Mar 16'],
    ['2027-03-16T00:00:00Z', 'd HH:mm', '15 17:00'],
    ['2027-03-16T02:00:00+00:00', 'd HH:mm', '16 02:00'],
    ['2027-03-16T02:00:00+09:00', 'd HH:mm', '16 02:00'],
    ['2027-03-16T02:00', 'd HH:mm', '16 02:00'],
  ];
  for (const [value, format, expected] of cases) {
    it(`shows ${value} as ${expected}`, () =>
      assert.equal(formatDate(value, {format}, {locale: 'en', timeZone: LOS_ANGELES}), expected));
  }
});

describe("the engine's timeZone", () => {
  it('overrides the zone of the machine', () => {
    const text = invoke('formatDate', {value: '2027-03-16T02:00:00Z', format: 'HH:mm'});
    const page = start(surfaceOf([record('Text', 'time', {text})]), {timeZone: 'Asia/Kathmandu'});
    assert.equal(page.find('time').valueOfProp('text'), '07:45');
  });

  it('is refused if there is no such zone', () =>
    assert.throws(() => new Engine({timeZone: 'Mars/Olympus'}), /no time zone "Mars\/Olympus"/));
});

describe('an edit in Los Angeles', () => {
  // The type, the agent's value, what shows, what is entered, and what is sent.
  const cases = [
    [BOTH, '2027-03-16T02:00:00Z', '2027-03-15T19:00', '2027-03-16T19:00', '2027-03-17T02:00:00Z'],
    [BOTH, '2027-01-16 02:00:30Z', '2027-01-15T18:00', '2027-07-15T18:00', '2027-07-16 01:00:30Z'],
    [BOTH, '1805162400', '2027-03-15T19:00', '2027-03-15T20:15', '2027-03-16T03:15:00.000Z'],
    [
      BOTH,
      '2027-01-15T09:00-08:00',
      '2027-01-15T09:00',
      '2027-07-15T09:00',
      '2027-07-15T09:00-07:00',
    ],
    [
      BOTH,
      '2027-07-15T09:00-0700',
      '2027-07-15T09:00',
      '2027-01-15T09:00',
      '2027-01-15T09:00-0800',
    ],
    [
      BOTH,
      '2027-01-15T09:00+01:00',
      '2027-01-15T09:00',
      '2027-07-15T09:00',
      '2027-07-15T09:00+01:00',
    ],
    [
      BOTH,
      '2027-01-15T09:00:30.25',
      '2027-01-15T09:00',
      '2027-01-15T08:05',
      '2027-01-15T08:05:00.00',
    ],
    [BOTH, '2027-07-15', '2027-07-15T00:00', '2027-07-15T09:30', '2027-07-15T09:30'],
    [BOTH, '2027-03-01T20:00Z', '2027-03-01T12:00', '2027-11-07T01:30', '2027-11-07T09:30Z'],
    [BOTH, '2027-11-07T08:30Z', '2027-11-07T01:30', '2027-11-07T01:31', '2027-11-07T08:31Z'],
    [BOTH, '2027-03-01T20:00Z', '2027-03-01T12:00', '2027-03-14T02:30', undefined],
    ['date', '2027-03-16T00:00:00Z', '2027-03-16', '2027-07-01', '2027-07-01T00:00:00Z'],
    ['date', '2027-03-16T02:00:00Z', '2027-03-15', '2027-07-01', '2027-07-02T02:00:00Z'],
    ['date', '2027-01-16T01:00:00Z', '2027-01-15', '2027-07-01', '2027-07-01T00:00:00Z'],
    ['date', '2027-07-15T23:30+09:00', '2027-07-15', '2027-08-01', '2027-08-01T23:30+09:00'],
    ['time', '2027-07-16T02:00:00Z', '19:00', '06:00', '2027-07-15T13:00:00Z'],
    ['time', '14:30:00', '14:30', '15:00', '15:00:00'],
  ];
  for (const [type, value, shown, entered, sent] of cases) {
    const input = {type, timeZone: LOS_ANGELES};
    it(`shows ${value} as ${shown}`, () => assert.equal(toNative(toDateTime(value), input), shown));
    it(`turns ${value} into ${sent}`, () =>
      assert.equal(fromNative(entered, toDateTime(value), input), sent));
  }
});

it('whatever is entered shows again as it was entered, in any zone', () => {
  const minutes = fc
    .integer({min: 0, max: 4 * 24 * 365 * 2})
    .map((quarters) => new Date(Date.UTC(2026, 0, 1, 0, quarters * 15)).toISOString().slice(0, 16));
  const zones = fc.constantFrom(
    LOS_ANGELES,
    'Europe/London',
    'Australia/Lord_Howe',
    'Asia/Kolkata',
  );
  const endings = fc.constantFrom('', ':00Z', '+00:00', '-08:00', '+05:30');
  const types = fc.constantFrom(BOTH, 'date', 'time');
  const roundTrip = (before, ending, after, type, timeZone) => {
    const input = {type, timeZone};
    const entered = toNative(toDateTime(after), input);
    const sent = fromNative(entered, toDateTime(before + ending), input);
    fc.pre(sent !== undefined);
    assert.equal(toNative(toDateTime(sent), input), entered);
  };
  fc.assert(fc.property(minutes, endings, minutes, types, zones, roundTrip), {
    seed: 1,
    numRuns: 3000,
  });
});
