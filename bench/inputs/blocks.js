// Each block adds a piece of an ordinary interface to a `Surface`, and returns its top record's id.
import {times} from './random.js';

export const ICONS = ['check', 'home', 'info', 'mail', 'person', 'search', 'settings', 'star'];

const label = (surface) => surface.shows(surface.random.words(1, 3));
const text = (surface, min, max, variant) =>
  surface.add('Text', {text: surface.shows(surface.random.words(min, max)), variant});
const icon = (surface) => surface.add('Icon', {name: surface.random.pick(ICONS)});
const row = (surface, children) =>
  surface.add('Row', {
    children,
    justify: surface.random.pick(['start', 'spaceBetween']),
    align: 'center',
  });

function picture(surface, variant) {
  surface.expected.pictures++;
  return surface.add('Image', {
    url: surface.origin + surface.random.picture(),
    description: surface.random.words(1, 3),
    variant,
  });
}

export function button(surface) {
  const variant = surface.random.pick(['default', 'primary', 'borderless']);
  return surface.add('Button', {
    child: text(surface, 1, 2),
    variant,
    action: {event: {name: surface.random.word()}},
  });
}

function emphasis(surface) {
  const [before, inside, after] = times(3, () => surface.shows(surface.random.words(1, 5)));
  const marker = surface.random.pick(['**', '*', '`']);
  return surface.add('Text', {text: `${before} ${marker}${inside}${marker} ${after}`});
}

/** Blocks with no bindings. */
export const STATIC_BLOCKS = [
  (surface) => text(surface, 5, 20),
  (surface) => row(surface, [text(surface, 1, 2, 'caption'), text(surface, 1, 4)]),
  (surface) => row(surface, [icon(surface), text(surface, 2, 6)]),
  (surface) =>
    row(
      surface,
      times(surface.random.int(2, 4), () => text(surface, 1, 3)),
    ),
  (surface) =>
    row(surface, [
      picture(surface, 'avatar'),
      surface.add('Column', {children: [text(surface, 1, 3, 'h4'), text(surface, 3, 8)]}),
    ]),
  (surface) =>
    row(
      surface,
      times(surface.random.int(1, 2), () => button(surface)),
    ),
  (surface) => surface.add('Divider'),
  emphasis,
];

export function textField(surface, value = surface.random.words(1, 3), variant = 'shortText') {
  const binding = surface.bind(value);
  const condition = {call: 'required', args: {value: binding}, returnType: 'boolean'};
  const checks = surface.random.chance(0.5)
    ? [{condition, message: surface.random.words(2, 4)}]
    : undefined;
  surface.expected.values.push(value);
  return surface.add('TextField', {label: label(surface), value: binding, variant, checks});
}

function choicePicker(surface) {
  const title = label(surface);
  const options = times(surface.random.int(2, 4), (index) => ({
    label: label(surface),
    value: `option-${index}`,
  }));
  const variant = surface.random.pick(['mutuallyExclusive', 'multipleSelection']);
  return surface.add('ChoicePicker', {
    label: title,
    options,
    variant,
    value: surface.bind(['option-0']),
  });
}

export const FIELDS = [
  ...Array(4).fill((surface) => textField(surface)),
  (surface) => textField(surface, surface.random.words(4, 12), 'longText'),
  (surface) => textField(surface, String(surface.random.int(1, 999)), 'number'),
  (surface) =>
    surface.add('CheckBox', {
      label: label(surface),
      value: surface.bind(surface.random.chance(0.5)),
    }),
  (surface) =>
    surface.add('Slider', {
      label: label(surface),
      min: 0,
      max: 100,
      value: surface.bind(surface.random.int(0, 100)),
    }),
  (surface) =>
    surface.add('DateTimeInput', {
      label: label(surface),
      enableDate: true,
      value: surface.bind(`2026-03-${surface.random.int(10, 28)}`),
    }),
  choicePicker,
];

function price(surface) {
  const cents = surface.random.int(100, 99_999);
  surface.shows(`$${(cents / 100).toFixed(2)}`);
  return surface.add('Text', {
    text: {
      call: 'formatCurrency',
      args: {value: surface.bind(cents / 100), currency: 'USD'},
      returnType: 'string',
    },
  });
}

function sentence(surface) {
  const start = label(surface);
  const name = label(surface);
  return surface.add('Text', {
    text: {
      call: 'formatString',
      args: {value: `${start} \${${surface.bind(name).path}}`},
      returnType: 'string',
    },
  });
}

function shortList(surface) {
  const items = times(surface.random.int(2, 5), () => ({
    name: label(surface),
    note: label(surface),
  }));
  const componentId = row(
    surface,
    ['name', 'note'].map((path) => surface.add('Text', {text: {path}})),
  );
  return surface.add('List', {children: {componentId, ...surface.bind(items)}});
}

function tabs(surface) {
  const titles = times(surface.random.int(2, 3), () => label(surface));
  const hidden = () => surface.add('Text', {text: surface.random.words(5, 15)});
  return surface.add('Tabs', {
    tabs: titles.map((title, index) => ({title, child: index ? hidden() : text(surface, 5, 15)})),
  });
}

export const ALL_BLOCKS = [
  ...STATIC_BLOCKS,
  (surface) => surface.random.pick(FIELDS)(surface),
  (surface) =>
    surface.add('Text', {text: surface.bind(surface.shows(surface.random.words(3, 12)))}),
  (surface) => picture(surface, surface.random.pick(['smallFeature', 'header'])),
  price,
  sentence,
  shortList,
  tabs,
];

/** A Card with `size` blocks from `nextBlock()` between a marked heading and a marked last line. */
export function card(surface, nextBlock, size) {
  const children = [
    surface.addMarked('h3'),
    ...times(size, () => nextBlock()(surface)),
    surface.addMarked(),
  ];
  return surface.add('Card', {child: surface.add('Column', {children})});
}
