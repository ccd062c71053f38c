// Scenarios for the ways in other than `process`. See scenarios.js for their form.
import {times} from './random.js';
import {staticComponents} from './scenarios.js';
import {Surface} from './surface.js';

const EXTENDED_ID = 'https://a2ui-surface.dev/catalogs/extended/v1';
const common = (name) => ({$ref: `common_types.json#/$defs/${name}`});

/** The static components, handed over by another method of the contender. */
export function through(context, recordCount, action, options) {
  const scenario = staticComponents(context, recordCount);
  return {...scenario, steps: [{...scenario.steps[0], action, options}]};
}

/** Rows of marked Texts, for each version to spell. */
function textRows(context, recordCount) {
  const surface = new Surface(context);
  const rows = times(recordCount / 3, () =>
    surface.add('Row', {children: [surface.addMarked(), surface.addMarked('caption')]}),
  );
  const finish = (messages) => ({
    steps: [{input: JSON.stringify(messages), until: {last: surface.lastMark, screen: 'drawn'}}],
    expected: surface.expected,
  });
  return {surface, components: surface.update(rows).updateComponents.components, finish};
}

const SPELLINGS = {
  'v0.9': (components, surface) => [
    surface.create(),
    surface.message('updateComponents', {components}),
  ],
  '1.0': (components) => [
    {
      version: '1.0',
      createSurface: {
        surfaceId: 'main',
        catalogId: 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json',
        components,
      },
    },
  ],
  'v0.8': (components) => [
    {
      surfaceUpdate: {
        surfaceId: 'main',
        components: components.map(({id, component, children, text, variant}) => ({
          id,
          component: {
            [component]: children
              ? {children: {explicitList: children}}
              : {text: {literalString: text}, usageHint: variant},
          },
        })),
      },
    },
    {beginRendering: {surfaceId: 'main', root: 'root'}},
  ],
};

export function inVersion(context, recordCount, version) {
  const {surface, components, finish} = textRows(context, recordCount);
  return finish(SPELLINGS[version](components, surface));
}

/** One more message on a `messages` list that has `length` already. */
export function history(context, length) {
  const surface = new Surface(context);
  const text = surface.bind('');
  const opening = surface.messages([surface.add('Text', {text})]);
  const updates = times(length + 1, () =>
    surface.write(text.path, `${context.random.words(2, 8)} ${context.random.mark()}`),
  );
  const last = updates.at(-1).updateDataModel.value;
  return {
    setup: [
      {action: 'appendMessages', input: JSON.stringify([...opening, ...updates.slice(0, -1)])},
    ],
    steps: [
      {action: 'appendMessages', input: JSON.stringify(updates.slice(-1)), until: {first: last}},
    ],
    expected: {texts: [last]},
  };
}

/** Registers a catalog of `size` components. With `isShown`, a surface then uses three of them. */
export function customCatalog(context, size, isShown) {
  const {random} = context;
  const own = () =>
    Object.fromEntries(
      times(random.int(3, 12), () => [
        random.word(),
        random.pick([
          common('DynamicString'),
          common('Action'),
          {enum: times(4, () => random.word())},
        ]),
      ]),
    );
  const components = Object.fromEntries(
    times(size, (index) => [
      `Part${index}`,
      {
        type: 'object',
        properties: {...own(), text: common('DynamicString')},
        additionalProperties: false,
      },
    ]),
  );
  const surface = new Surface(context);
  const marks = times(3, () => random.mark());
  const messages = [
    surface.message('createSurface', {catalogId: 'custom'}),
    surface.update(marks.map((text, index) => surface.add(`Part${index}`, {text}))),
  ];
  const register = {action: 'register', input: JSON.stringify({catalogId: 'custom', components})};
  return isShown
    ? {
        steps: [register, {input: JSON.stringify(messages), until: {last: marks[2]}}],
        expected: {texts: marks},
      }
    : {steps: [register], expected: {}};
}

function extended(context, component, props, rows) {
  const surface = new Surface(context);
  const title = context.random.mark();
  const messages = [
    surface.message('createSurface', {catalogId: EXTENDED_ID}),
    surface.update([surface.add(component, {title, ...props})]),
    surface.write('/rows', rows),
  ];
  return {
    steps: [{input: JSON.stringify(messages), until: {first: title, screen: 'drawn'}}],
    expected: {texts: [title]},
  };
}

export function chart(context, pointCount) {
  let level = 100;
  const rows = times(pointCount, (day) => {
    level += context.random.int(-5, 5);
    return {day, level};
  });
  return extended(context, 'Chart', {type: 'line', xKey: 'day', data: {path: '/rows'}}, rows);
}

export function dataTable(context, rowCount) {
  const {random} = context;
  const rows = times(rowCount, (id) => ({
    id,
    name: random.words(1, 3),
    price: random.int(100, 99_999) / 100,
  }));
  return extended(
    context,
    'DataTable',
    {
      rows: {path: '/rows'},
      columns: [{key: 'name'}, {key: 'price', format: 'currency', currency: 'EUR'}],
      sortBy: 'price',
    },
    rows,
  );
}
