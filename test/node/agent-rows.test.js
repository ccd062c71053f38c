// An action does not say which row raised it, so `validateAction` must find the row.
import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {extendedCatalog, validateAction} from '../../src/entries/agent.ts';
import {actionOf} from '../support/agent.js';
import {
  bind,
  event,
  invoke,
  labelledButton,
  record,
  surfaceOf,
  template,
} from '../support/messages.js';

const COUNT = 2000;
const LAST = COUNT - 1;
const makeRows = () =>
  Array.from({length: COUNT}, (_, id) => ({id, note: '', isOpen: id === LAST}));

const list = (context, {checks, ...options} = {}) =>
  surfaceOf(
    [
      record('Column', 'root', {children: template('/rows', 'row')}),
      record('Row', 'row', {children: ['note', 'Save']}),
      record('TextField', 'note', {label: 'Note', value: bind('note')}),
      labelledButton('Save', context, checks && {checks}),
    ],
    {rows: makeRows()},
    options,
  );

describe('a press on the last of many rows', () => {
  const edited = {id: LAST, note: 'Hi', isOpen: true};

  it('passes if it carries the whole row', () => {
    const {action} = validateAction(actionOf('Save', {row: edited}), {
      sent: list({row: bind('.')}),
    });
    assert.deepEqual(action.data.rows[LAST], edited);
  });

  it('is refused if it has changed what no input does', () => {
    const forged = actionOf('Save', {row: {...edited, isOpen: false}});
    assert.match(
      validateAction(forged, {sent: list({row: bind('.')})}).errors[0].message,
      /differs/,
    );
  });

  it("passes if only that row's check does", () => {
    const checks = [{condition: invoke('and', {values: [bind('isOpen'), true]}), message: 'Shut.'}];
    const sent = list({note: bind('note')}, {checks});
    const {action} = validateAction(actionOf('Save', {note: 'Hi'}), {sent});
    assert.deepEqual(action.data.rows[LAST], edited);
  });

  it("is put in the row that the client's data model shows", () => {
    const sent = list({note: bind('note')}, {sendDataModel: true});
    const main = {rows: makeRows().with(LAST, edited)};
    const {action} = validateAction(actionOf('Save', {note: 'Hi'}), {sent, dataModels: {main}});
    assert.deepEqual(action.data, main);
  });
});

describe("a press on a table's row that is a list", () => {
  const action = event('Visit', {town: bind('town'), row: bind('.')});
  const columns = [{key: 'people'}, {key: 'town'}];
  const table = record('DataTable', 'table', {
    rows: bind('/rows'),
    columns,
    rowActions: [{label: 'Visit', action}],
  });
  const sent = surfaceOf(
    [table],
    {
      rows: [
        [94, 'Lund'],
        [291, 'Graz'],
      ],
    },
    {catalogId: extendedCatalog.id},
  );
  const passes = (context) =>
    !validateAction(actionOf('Visit', context, 'table'), {sent, catalogs: [extendedCatalog]})
      .errors;

  it('passes with the cell that the key names', () =>
    assert.ok(passes({town: 'Graz', row: [291, 'Graz']})));

  it("is refused with another row's cell", () =>
    assert.ok(!passes({town: 'Lund', row: [291, 'Graz']})));
});
