import {ICONS} from './blocks.js';
import {times} from './random.js';
import {Surface} from './surface.js';

const COMPONENTS_PER_ROW = 6;

const boundText = (surface, path, variant) => surface.add('Text', {text: {path}, variant});

/**
 * What a row may have after its title and status: how to `add` it, its `data` in an item, and the
 * text that it `shows` for one.
 */
const EXTRAS = [
  {
    add: (surface) => boundText(surface, 'note'),
    data: ({random}) => ({note: random.words(3, 9)}),
    shows: (item) => item.note,
  },
  {
    add: (surface) => boundText(surface, 'tag', 'caption'),
    data: ({random}) => ({tag: random.words(1, 2)}),
    shows: (item) => item.tag,
  },
  {
    add: (surface) =>
      surface.add('Text', {
        text: {
          call: 'formatCurrency',
          args: {value: {path: 'price'}, currency: 'USD'},
          returnType: 'string',
        },
      }),
    data: ({random}) => ({price: random.int(100, 99_999) / 100}),
    shows: (item) => `$${item.price.toFixed(2)}`,
  },
  {add: (surface) => surface.add('Icon', {name: surface.random.pick(ICONS)})},
  {
    add: (surface) => surface.add('Image', {url: {path: 'photo'}, variant: 'avatar'}),
    data: ({random, origin}) => ({photo: origin + random.picture()}),
  },
  {
    add: (surface) => surface.add('CheckBox', {label: 'Done', value: {path: 'done'}}),
    data: ({random}) => ({done: random.chance(0.3)}),
    shows: () => 'Done',
  },
  {
    size: 2,
    add: (surface) =>
      surface.add('Button', {
        child: surface.add('Text', {text: 'Open'}),
        action: {event: {name: 'open', context: {id: {path: 'id'}}}},
      }),
    shows: () => 'Open',
  },
];

/** Ways to arrange a row's parts, with the number of containers that each takes. */
const LAYOUTS = [
  {size: 1, arrange: (surface, children) => surface.add('Row', {children, align: 'center'})},
  {
    size: 2,
    arrange: (surface, children) =>
      surface.add('Card', {child: surface.add('Row', {children, justify: 'spaceBetween'})}),
  },
  {
    size: 2,
    arrange: (surface, [title, status, ...others]) =>
      surface.add('Row', {
        children: [surface.add('Column', {children: [title, status], weight: 1}), ...others],
      }),
  },
  {
    size: 2,
    arrange: (surface, [title, ...others]) =>
      surface.add('Column', {children: [title, surface.add('Row', {children: others})]}),
  },
];

/** A surface with one templated List. The seed chooses the layout and the parts of its rows. */
export class List {
  #extras = [];

  constructor(context, length) {
    const surface = new Surface(context);
    this.surface = surface;
    const layout = context.random.pick(LAYOUTS);
    const parts = [boundText(surface, 'title'), boundText(surface, 'status')];
    for (const extra of context.random.shuffle(EXTRAS)) {
      if (surface.records.length + (extra.size ?? 1) + layout.size > COMPONENTS_PER_ROW) continue;
      this.#extras.push(extra);
      parts.push(extra.add(surface));
    }
    const list = surface.add('List', {
      children: {componentId: layout.arrange(surface, parts), path: '/items'},
    });
    this.items = times(length, () => this.newItem());
    surface.data.items = this.items;
    /** The JSON text that shows the list as it is at first. */
    this.text = JSON.stringify(surface.messages([list]));
  }

  /** An item whose `id` is the mark in its title, and whose status is a mark. */
  newItem() {
    const {random} = this.surface;
    const id = random.mark();
    const extras = this.#extras.map((extra) => extra.data?.(this.surface));
    return Object.assign(
      {id, title: `${random.words(1, 4)} ${id}`, status: random.mark()},
      ...extras,
    );
  }

  /** What the first `count` rows must show now. */
  expected(count = this.items.length) {
    const items = this.items.slice(0, count);
    return {
      texts: items.flatMap((item) => [
        item.title,
        item.status,
        ...this.#extras.flatMap((extra) => extra.shows?.(item) ?? []),
      ]),
      pictures: items.filter((item) => item.photo).length,
      drawn: items.at(-1).id,
    };
  }
}
