// Surfaces for the tests of `toText` and `a2ui-surface/testing`.
import {bind, event, invoke, labelledButton, record, surfaceOf, template} from './messages.js';

const EXTENDED_ID = 'https://a2ui-surface.dev/catalogs/extended/v1';

export const extended = (records, data, options) =>
  surfaceOf(records, data, {catalogId: EXTENDED_ID, ...options});
export const text = (id, words, props) => record('Text', id, {text: words, ...props});
/** An input with the label `label`, bound to `/label`. */
export const field = (component, label, props) =>
  record(component, `${label}-field`, {label, value: bind(`/${label}`), ...props});
export const required = (path) => [
  {condition: invoke('required', {value: bind(path)}), message: ''},
];
export const options = (...labels) => labels.map((label) => ({label, value: label.toLowerCase()}));
export const sendAll = (label = 'Send') => labelledButton(label, {all: bind('/')});

export const basket = (items) =>
  extended(
    [
      record('List', 'list', {children: template('/items', 'item')}),
      record('Row', 'item', {children: ['name', 'count', 'remove']}),
      text('name', bind('name')),
      record('NumberField', 'count', {label: 'Count', value: bind('count'), max: 9}),
      record('Button', 'remove', {
        child: 'words',
        action: event('update', {name: bind('name'), count: bind('count')}),
      }),
      text('words', 'Update'),
    ],
    {items},
  );

export const orders = () =>
  extended(
    [
      record('DataTable', 'table', {
        rows: bind('/orders'),
        selection: bind('/picked'),
        sortBy: 'total',
        sortDirection: 'desc',
        columns: [{key: 'name'}, {key: 'total', currency: 'EUR', total: 'sum'}],
        rowActions: [{label: 'Refund', action: event('refund', {id: bind('id')})}],
      }),
      labelledButton('Ship', {ids: bind('/picked')}),
    ],
    {
      orders: [
        {id: 1, name: 'Order 1', total: 5},
        {id: 12, name: 'Order 12', total: 1200.5},
      ],
    },
  );

export const wizard = () =>
  extended(
    [
      record('Steps', 'root', {
        steps: [
          {title: 'Who', child: 'Name-field'},
          {title: 'Secret', child: 'never'},
          {title: 'Where', child: 'City-field'},
        ],
        finishLabel: 'Book',
        action: event('book', {name: bind('/Name'), city: bind('/City')}),
      }),
      field('TextField', 'Name', {checks: required('/Name')}),
      text('never', 'Never', {visible: false}),
      field('TextField', 'City', {checks: required('/City')}),
    ],
    {Name: '', City: ''},
  );
