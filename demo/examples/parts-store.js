const KINDS = [
  'Hex bolt',
  'Wing nut',
  'Wood screw',
  'Spring washer',
  'Rivet',
  'Wall anchor',
  'Set screw',
];
const METALS = ['steel', 'brass', 'zinc', 'titanium', 'copper'];

const partAt = (index) => ({
  id: `P-${String(index + 1).padStart(5, '0')}`,
  name: `${KINDS[index % KINDS.length]} M${3 + (index % 9)}, ${METALS[index % METALS.length]}`,
  stock: ((index + 1) * 7919) % 2400,
});

const components = [
  {id: 'root', component: 'Card', child: 'body'},
  {id: 'body', component: 'Column', children: ['title', 'parts']},
  {id: 'title', component: 'Text', text: 'Parts store', variant: 'h3'},
  {id: 'parts', component: 'List', children: {componentId: 'part', path: '/parts'}},
  {id: 'part', component: 'Row', children: ['about', 'order'], align: 'center'},
  {id: 'about', component: 'Column', children: ['name', 'stock'], weight: 1},
  {id: 'name', component: 'Text', text: {path: 'name'}},
  {
    id: 'stock',
    component: 'Text',
    variant: 'caption',
    text: {
      call: 'formatString',
      args: {value: '${id} · ${formatNumber(value: ${stock})} in stock'},
    },
  },
  {
    id: 'order',
    component: 'Button',
    child: 'order-label',
    action: {event: {name: 'reorder', context: {part: {path: 'id'}}}},
  },
  {id: 'order-label', component: 'Text', text: 'Reorder'},
];

const lines = (items) => items.map((item) => `    ${JSON.stringify(item)}`).join(',\n');

/** The text of a list of 10,000 parts, one to a line. */
export const partsStore = () => `[
  {"version": "v0.9.1", "createSurface": {
    "surfaceId": "parts",
    "catalogId": "https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json"
  }},
  {"version": "v0.9.1", "updateComponents": {"surfaceId": "parts", "components": [
${lines(components)}
  ]}},
  {"version": "v0.9.1", "updateDataModel": {"surfaceId": "parts", "path": "/parts", "value": [
${lines(Array.from({length: 10_000}, (_, index) => partAt(index)))}
  ]}}
]
`;
