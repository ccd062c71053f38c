// How a component reads that has no reader of its own: by its schema and its traits.
import {
  BESIDE,
  button,
  joined,
  labelled,
  line,
  listOf,
  wordsOf,
} from '../../../catalogs/reading/blocks.js';
import {choiceField} from '../../../catalogs/reading/choice-field.js';
import type {Host, Reading} from '../../../catalogs/reading/contract.js';
import {dateField} from '../../../catalogs/reading/date-field.js';
import {headingOf, readData} from '../../../catalogs/reading/data.js';
import {numberField, textField, tickField} from '../../../catalogs/reading/fields.js';
import {moreThanShown} from '../../../catalogs/reading/labels.js';
import {stacked} from '../../../catalogs/reading/layout.js';
import type {Shape} from '../../catalog/definition.js';
import {editsOf, kindOf, type Plan, propOf} from '../../engine/records/plan.js';
import {view, type View} from '../../markdown/view.js';
import {toStrings, toText} from '../../util/coerce.js';
import {getOwn, isContainer, type JsonObject, type Value} from '../../util/json.js';

/** These say what a thing is, so they need no label of their own. */
const CAPTIONS = ['label', 'title', 'text'];
const PROSE = [...CAPTIONS, 'description'];
const STATES = ['disabled', 'busy', 'placeholder'];
/** The specification's props for looks, which other catalogs copy. None of them can be bound. */
const LOOKS = [
  'align',
  'justify',
  'axis',
  'direction',
  'fit',
  'listStyle',
  'displayStyle',
  'filterable',
  'enableDate',
  'enableTime',
];

const shapesOf = (plan: Plan): Record<string, Shape> => plan.entry?.definition().props ?? {};
const captionKeyOf = (value: Value): string | undefined =>
  CAPTIONS.find((key) => typeof getOwn(value, key) === 'string' && getOwn(value, key));

/** A field that is its component's only one has that component's label. */
const takesOwnLabel = (host: Host, plan: Plan): boolean =>
  Boolean(host.props.label) && fieldProps(host, plan).length === 1;

function valueField(host: Host, plan: Plan, prop: string): Reading {
  const {traits} = host;
  const {type} = shapesOf(plan)[prop];
  const isValue = prop === traits.value;
  const hasOwnLabel = isValue || takesOwnLabel(host, plan);
  const place = hasOwnLabel ? {prop} : {prop, label: headingOf(prop)};
  if (host.isObscured) return textField(host, place);
  if (isValue && traits.options) {
    const isPicker = type === 'strings';
    const isMultiple = (): boolean =>
      traits.multiple
        ? host.props[traits.multiple] === true
        : isPicker && host.props[traits.variant ?? ''] !== 'mutuallyExclusive';
    return choiceField(host, {isPicker, isMultiple});
  }
  if (isValue && kindOf(plan) === 'date') return dateField(host);
  if (type === 'boolean') return tickField(host, place);
  const isNumber = type === 'number' || (isValue && kindOf(plan) === 'number');
  return isNumber
    ? numberField(host, {...place, isText: type === 'string'})
    : textField(host, place);
}

/** Its value, or the bound props of an input that has none. */
function fieldProps({traits, props, isObscured}: Host, plan: Plan): readonly string[] {
  const {value} = traits;
  if (value) {
    const fitsAField = traits.options !== undefined || !isContainer(props[value]);
    return isObscured || (fitsAField && editsOf(plan).includes(value)) ? [value] : [];
  }
  if (plan.role !== 'input' && traits.role !== 'buttonOrInput' && !isObscured) return [];
  return editsOf(plan).filter(
    (prop) => !CAPTIONS.includes(prop) && propOf(plan, prop)?.expression.kind === 'binding',
  );
}

/** Reads the props of one record, as deep as its schema describes them. */
class PropsReader {
  readonly #host: Host;
  readonly #plan: Plan;

  constructor(host: Host, plan: Plan) {
    this.#host = host;
    this.#plan = plan;
  }

  /** `path` is the pointer of the object in its record, in the form that names slots and actions. */
  object(value: Value, shapes: Record<string, Shape>, path = ''): View[] {
    const captionKey = captionKeyOf(value);
    const caption =
      captionKey && Object.hasOwn(shapes, captionKey) ? toText(getOwn(value, captionKey)) : '';
    const actions = Object.keys(shapes).filter((key) => this.#plan.actions?.has(path + key));
    const blocks = Object.entries(shapes)
      .filter(([key]) => key !== captionKey && !actions.includes(key))
      .flatMap(([key, shape]) => this.#prop(getOwn(value, key), shape, key, path + key));
    if (actions.length !== 1 || (!path && this.#host.traits.rows)) {
      const buttons = actions.map((key) => this.#buttons(headingOf(key), path + key));
      return [...line(caption), ...blocks, ...buttons.flat()];
    }
    const [action] = actions;
    const isWrapper = !caption && this.#plan.role === 'button' && this.#plan.edges.length > 0;
    if (isWrapper && !path) return this.#buttons(wordsOf(blocks), action);
    const label = caption || (!path && this.#host.name) || headingOf(action);
    return [...blocks, ...this.#buttons(label, path + action)];
  }

  /** An action that reads its component's `rows` has a button for each. */
  #buttons(label: string, prop: string): View[] {
    const host = this.#host;
    const {isDisabled, name, traits} = host;
    const one = (item?: [string, number]): View =>
      button(host, {label, name, isDisabled, press: () => host.activate(prop, item)});
    const list = traits.rows ?? '';
    const rows = host.props[list];
    if (!Array.isArray(rows)) return line(one());
    return this.#items(rows, (row, index) =>
      line(joined(BESIDE, wordsOf(readData('', row, host)), one([list, index]))),
    );
  }

  #items(items: readonly Value[], read: (item: Value, index: number) => View[]): View[] {
    const host = this.#host;
    const shown = items
      .slice(0, host.maxRows)
      .map((item, index) => host.row(index, () => read(item, index)));
    return listOf([...shown, line(moreThanShown(items.length, host))]);
  }

  #prop(value: Value, shape: Shape, key: string, path: string): View[] {
    const host = this.#host;
    if (shape.type === 'child' || shape.type === 'children') {
      const slot = this.#plan.edges.find(({pointer}) => pointer === `/${path}`)?.slot;
      if (slot === undefined) return [];
      return slot ? host.children(slot).flat() : stacked(host);
    }
    if (shape.type === 'action') return [];
    if (shape.url || shape.items?.url) {
      // The tree has vetted these, and left blank each that may not be used.
      const urls = host.traits.links.includes(key) ? toStrings(value).filter(Boolean) : [];
      return urls.flatMap((href) => line(view('a', [headingOf(key)], {href})));
    }
    if (PROSE.includes(key) && typeof value === 'string') return line(value);
    const {items, props} = shape;
    if (props && isContainer(value)) return this.object(value, props, `${path}/`);
    if (!items?.props || !Array.isArray(value)) return readData(headingOf(key), value, host);
    const isPlain = Object.values(items.props).every(
      ({type, hasUrls}) => !hasUrls && !['child', 'children', 'action'].includes(type ?? ''),
    );
    if (isPlain) return readData(headingOf(key), value, host);
    const read = (item: Value, index: number): View[] =>
      this.object(item, items.props ?? {}, `${path}/${index}/`);
    return [...line(labelled(headingOf(key))), ...this.#items(value, read)];
  }
}

/** Reads a record's props, but for its settings and those in `except`. */
export function readProps(host: Host, plan: Plan, except: readonly string[]): View[] {
  const {min, max, step, pattern, variant, multiple, columns, change, rows} = host.traits;
  const settings = [
    ...STATES,
    ...except,
    min,
    max,
    step,
    pattern,
    variant,
    multiple,
    columns,
    change,
  ];
  const shapes = Object.entries(shapesOf(plan)).filter(
    ([name, {type}]) => !settings.includes(name) && (type || !LOOKS.includes(name)),
  );
  const hasRowButtons = shapes.some(([name]) => plan.actions?.has(name));
  const shown = shapes.filter(([name]) => name !== rows || !hasRowButtons);
  return new PropsReader(host, plan).object(host.props as JsonObject, Object.fromEntries(shown));
}

export function schemaReading(host: Host, currentPlan: () => Plan): Reading {
  const known = new Map<string, Reading>();
  const fields = (): Reading[] =>
    fieldProps(host, currentPlan()).map((prop) => {
      const field = known.get(prop) ?? valueField(host, currentPlan(), prop);
      known.set(prop, field);
      return field;
    });
  return {
    isGroup: true,
    update: () => fields().forEach((field) => field.update?.()),
    ownFault: () =>
      fields()
        .map((field) => field.ownFault?.())
        .find(Boolean),
    read() {
      const plan = currentPlan();
      const edited = fieldProps(host, plan);
      const ofField = edited.length ? ['unit', host.traits.options ?? ''] : [];
      const except = [...edited, ...ofField, ...(takesOwnLabel(host, plan) ? ['label'] : [])];
      const entries = fields().flatMap((field) => field.read());
      return [...entries, ...readProps(host, plan, except)];
    },
  };
}
