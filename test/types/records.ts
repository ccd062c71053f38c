import {
  type ComponentRecord,
  defineCompiledCatalog,
  Engine,
  type Message,
  type RecordOf,
} from 'a2ui-surface';
import {
  basicCatalog,
  type basicCatalogV1,
  defineCatalog,
  type extendedCatalog,
  updateComponents,
} from 'a2ui-surface/agent';
import compiled from './catalog.compiled.js';
import json from './catalog.json' with {type: 'json'};
import type {shop} from './shop.js';

const id = 'a';
const action = {event: {name: 'go', context: {note: {path: '/note'}}}};
const required = {condition: {call: 'required', args: {value: {path: '/note'}}}, message: 'Say.'};

export const basic: RecordOf<typeof basicCatalog>[] = [
  {id, component: 'Text', text: {path: '/a'}, weight: 1, accessibility: {label: 'A'}},
  {id, component: 'Text', text: {call: 'formatString', args: {value: ''}, returnType: 'string'}},
  {id, component: 'Button', child: 'b', action, checks: [required]},
  {id, component: 'List', children: {componentId: 'row', path: '/rows'}},
  {id, component: 'Tabs', tabs: [{title: 'One', child: 'b'}]},
  // @ts-expect-error No such component.
  {id, component: 'Txet', txt: 42},
  // @ts-expect-error No such prop.
  {id, component: 'Text', text: '', txt: ''},
  // @ts-expect-error A number is no text.
  {id, component: 'Text', text: 42},
  // @ts-expect-error The action is required.
  {id, component: 'Button', child: 'b'},
  // @ts-expect-error The variant cannot be bound.
  {id, component: 'Text', text: '', variant: {path: '/a'}},
  // @ts-expect-error Only the extended catalog has this.
  {id, component: 'Text', text: '', visible: true},
];

export const extended: RecordOf<typeof extendedCatalog>[] = [
  {id, component: 'Text', text: '', visible: {path: '/shown'}},
  {id, component: 'Chart', type: 'bar', data: [{month: 'Jan', sales: 1}]},
  // @ts-expect-error The value must be a binding.
  {id, component: 'FileUpload', label: '', value: ''},
];

export const declared: RecordOf<typeof shop>[] = [
  {id, component: 'Rating', label: '', value: {path: '/stars'}, checks: [required]},
  {id, component: 'Panel', title: '', children: ['b'], footer: 'c'},
  {id, component: 'Menu', items: [{label: {path: '/a'}, child: 'b'}]},
  {id, component: 'Divider'},
  {id, component: 'Rule'},
  // @ts-expect-error No such page.
  {id, component: 'PageLink', text: '', to: '/admin'},
  // @ts-expect-error The label is required.
  {id, component: 'Menu', items: [{}]},
];

export const fromCompiled = defineCompiledCatalog({schema: compiled, extends: basicCatalog});
updateComponents<typeof fromCompiled>('s', [
  {id, component: 'Gauge', value: 1, marks: [{at: 1, note: 'The schema is open.'}], onFull: action},
  {id, component: 'Card', heading: ''},
  {id, component: 'Text', text: ''},
  // @ts-expect-error This catalog has a Card of its own.
  {id, component: 'Card', child: 'b'},
  // @ts-expect-error The tone takes no call.
  {id, component: 'Gauge', value: 1, tone: {call: 'shout'}},
]);

export const fromJson = defineCatalog({
  schema: json,
  extends: basicCatalog,
  only: ['Gauge', 'Text'],
});
updateComponents<typeof fromJson>('s', [
  {id, component: 'Gauge', anything: 1},
  // @ts-expect-error No such component.
  {id, component: 'Guage'},
  // @ts-expect-error It was left out.
  {id, component: 'Divider'},
  // @ts-expect-error An inherited component keeps its types.
  {id, component: 'Text', text: 42},
]);

export const later: RecordOf<typeof basicCatalogV1>[] = [
  {id, component: 'Text', text: {'@path': '/a'}},
  // @ts-expect-error No such component.
  {id, component: 'Txet'},
];

// @ts-expect-error It is a record of another component.
export const text: RecordOf<typeof basicCatalog, 'Text'> = {id, component: 'Divider'};

// A checked record is a record like any other.
export const records: ComponentRecord[] = [...basic, ...extended, ...declared, ...later];
export const message: Message = updateComponents('s', declared);

// Without a catalog's type, nothing is checked.
updateComponents('s', [{id, component: 'Txet', txt: 42}]);
new Engine().process(JSON.parse('[]') as object[]);
