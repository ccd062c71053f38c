import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {hintForName} from '../../catalog/unknown-name.js';
import {validate} from '../../catalog/validate.js';
import {type Fault, invalid, quote} from '../../protocol/errors.js';
import {missingKey, wrongType} from '../../protocol/fields.js';
import {toText} from '../../util/coerce.js';
import {equal, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {escapeKey, overlap, type Path} from '../../util/pointer.js';
import {listPathOf} from '../expressions/call-rules.js';
import {bindingOf, type Expression, literal} from '../expressions/expression.js';
import {
  type Check,
  type Edge,
  kindOf,
  NONE,
  type Plan,
  type Prop,
  propOf,
  type ValueRule,
} from './plan.js';
import type {ReadContext} from './read-context.js';
import {ValueReader} from './value-reader.js';

/** Each row watches all the paths of its records, so many or long ones count as elements. */
const PATH_KEYS_PER_ELEMENT = 50;
/** So do many checks, or long messages. A check weighs as much as this many characters more. */
const CHARACTERS_PER_CHECK = 100;
const CHECK_CHARACTERS_PER_ELEMENT = 1000;
const CONDITION: Shape = {type: 'value'};
const CHILD: Shape = {type: 'child'};
const CHILDREN: Shape = {type: 'children'};

/** What any record may have beside its component's own props. */
interface CommonParts {
  /** The component's own props, as they were written. */
  readonly given: JsonObject;
  weight?: number;
  checks?: readonly Check[];
  checkedPaths?: readonly Path[];
  accessibility?: Expression;
  visible?: Expression;
  items?: Expression;
}

/** Other formats name a component under such a key. */
const NAMES_COMPONENT = /type|kind|component|widget|element|tag/i;

function missingComponent(record: JsonObject, {catalog}: ReadContext): Fault {
  const key = Object.keys(record).find(
    (each) => NAMES_COMPONENT.test(each) && catalog?.components.has(toText(record[each])),
  );
  if (key === undefined) return missingKey('', 'A component', 'component');
  return invalid(
    '/component',
    `A component needs "component"; write that in the place of ${quote(key)}.`,
  );
}

/** The catalog entry of a record's component. */
export function findEntry(record: JsonObject, context: ReadContext): ComponentEntry {
  const {component} = record;
  if (component === undefined) throw missingComponent(record, context);
  if (typeof component !== 'string') {
    throw wrongType('/component', 'a string: the name of its type', component);
  }
  const isProp = (key: string): boolean =>
    context.catalog?.components.get(component)?.definition().props[key] !== undefined;
  const catalogKey = context.syntax.catalogKey(record, isProp);
  const catalog = catalogKey
    ? context.catalogFor(record[catalogKey], `/${catalogKey}`)
    : context.catalogFor(undefined, '/component');
  const entry = catalog.components.get(component);
  if (entry) return entry;
  const hint = hintForName(component, ['components'], catalog, context.catalogs);
  throw invalid('/component', `${quote(component)} is not a component of this catalog${hint}`);
}

function readCommonParts(
  record: JsonObject,
  entry: ComponentEntry,
  {syntax, catalog}: ReadContext,
  reader: ValueReader,
): CommonParts {
  const {props, checkable} = entry.definition();
  const parts: CommonParts = {given: {}};
  for (const key in record) {
    if (key === 'id' || key === 'component') continue;
    const value = record[key];
    const role = syntax.roleOf(key, record, props);
    if (key === 'weight' && !Object.hasOwn(props, key)) {
      if (typeof value !== 'number') throw wrongType('/weight', 'a number', value);
      parts.weight = value;
    } else if (catalog?.commonProps.has(key) && !Object.hasOwn(props, key)) {
      if (key === 'visible') parts.visible = reader.value(value, CONDITION, '/visible');
      else parts.items = reader.call(value, undefined, '/items');
    } else if (role === 'checks' && checkable) {
      const earlierReads = reader.reads.length;
      parts.checks = reader.checks(value, `/${key}`);
      parts.checkedPaths = reader.reads.slice(earlierReads);
    } else if (role === 'accessibility') {
      parts.accessibility = reader.accessibility(value, `/${key}`);
    } else if (role !== 'none') {
      setOwn(parts.given, key, value);
    }
  }
  return parts;
}

/** A mapping can say that a prop holds children where the document does not. */
function shapeOf(name: string, value: Json, {definition, mapping}: ComponentEntry): Shape {
  const shape = definition().props[name];
  const isMappedToSlot = mapping?.slots !== undefined && Object.hasOwn(mapping.slots, name);
  if (shape.type || !isMappedToSlot) return shape;
  return typeof value === 'string' ? CHILD : CHILDREN;
}

/** A field that reads numbers gets what the data holds, so that text which is none is not lost. */
function asEntered(expression: Expression, name: string, entry: ComponentEntry): Expression {
  if (expression.kind !== 'coerced' || expression.to !== 'number') return expression;
  const {kind, value} = entry.traits();
  return kind === 'number' && name === value ? expression.inner : expression;
}

/** In the order of the schema, with its defaults for those that are absent. */
function readProps(given: JsonObject, entry: ComponentEntry, reader: ValueReader): Prop[] {
  const shapes = entry.definition().props;
  const props: Prop[] = [];
  for (const name in shapes) {
    if (Object.hasOwn(given, name)) {
      const value = given[name];
      const shape = shapeOf(name, value, entry);
      // Most props are plain text that the schema has checked, and there is nothing in it to read.
      const isPlainText = typeof value === 'string' && (!shape.type || shape.type === 'string');
      const expression = isPlainText
        ? literal(value)
        : reader.prop(value, shape, `/${escapeKey(name)}`);
      if (expression) props.push({name, shape, expression: asEntered(expression, name, entry)});
    } else if (shapes[name].default !== undefined) {
      const shape = shapes[name];
      if (shape.type === 'action') reader.prop(shape.default ?? null, shape, `/${escapeKey(name)}`);
      else props.push({name, shape, expression: literal(shape.default)});
    }
  }
  return props;
}

function checksOwnBinding(props: Prop[], checked: readonly Path[]): boolean {
  return props.some(({expression}) => {
    const bound = bindingOf(expression);
    return bound && checked.some(({keys}) => overlap(keys, bound.keys));
  });
}

function roleOf(
  entry: ComponentEntry,
  props: Prop[],
  {checkedPaths}: CommonParts,
  {actions}: ValueReader,
): Plan['role'] {
  const {role, inputIf} = entry.traits();
  if (inputIf !== undefined && !props.some(({name}) => name === inputIf)) return 'display';
  if (role === 'input' || role === 'display') return role;
  if (!actions) return entry.definition().checkable ? 'input' : 'display';
  // Disabling what holds the checked value would leave the person no way to put it right.
  const mayBeInput = role === 'buttonOrInput' && checkedPaths !== undefined;
  return mayBeInput && checksOwnBinding(props, checkedPaths) ? 'input' : 'button';
}

function rulesOf(
  entry: ComponentEntry,
  props: Prop[],
  hasPattern: boolean,
): ValueRule[] | undefined {
  const {role, value, min, max, step} = entry.traits();
  if (value === undefined) return undefined;
  const plan = {entry, props};
  const kind = kindOf(plan);
  const mustBeRead = kind !== undefined && kind !== 'line';
  const isNumberInput = role === 'input' && propOf(plan, value)?.shape.type === 'number';
  const hasBound = propOf(plan, min) !== undefined || propOf(plan, max) !== undefined;
  const rules: ValueRule[] = [];
  if (hasPattern) rules.push('pattern');
  if (mustBeRead) rules.push('kind');
  if (hasBound && (mustBeRead || isNumberInput)) rules.push('bounds');
  if (propOf(plan, step)) rules.push('step');
  return rules.length ? rules : undefined;
}

/** Only the items of the template's own list have a place that their inputs can write to. */
function checkItems(items: Expression, edges: readonly Edge[]): void {
  const path = listPathOf(items);
  const templates = edges.flatMap(({template}) => template ?? []);
  if (templates.length === 1 && equal(templates[0], path)) return;
  const problem = '"items" must be a filter or a sort of the list that this template repeats.';
  throw invalid('/items', problem);
}

const addKeys = (sum: number, {keys}: Path): number => sum + 1 + keys.length;
const addCharacters = (sum: number, {message = ''}: Check): number =>
  sum + CHARACTERS_PER_CHECK + message.length;

function sizeOf({reads, listedParts}: ValueReader, checks: readonly Check[] = NONE): number {
  const forPaths = reads.reduce(addKeys, 0) / PATH_KEYS_PER_ELEMENT;
  const forChecks = checks.reduce(addCharacters, 0) / CHECK_CHARACTERS_PER_ELEMENT;
  return 1 + listedParts + Math.floor(forPaths + forChecks);
}

/** Validates `record`, which is `source` or what is left of it, and throws its first fault. */
export function planRecord(
  source: JsonObject,
  record: JsonObject,
  entry: ComponentEntry,
  context: ReadContext,
): Plan {
  const reader = new ValueReader(context);
  const parts = readCommonParts(record, entry, context, reader);
  const {given, weight, checks, checkedPaths, accessibility, visible, items} = parts;
  validate(entry.definition(), given, '', entry.name, context.syntax);
  const props = readProps(given, entry, reader);
  if (items) checkItems(items, reader.edges);
  const patternProp = entry.traits().pattern;
  const pattern = patternProp === undefined ? undefined : given[patternProp];
  return {
    id: toText(record.id),
    type: entry.name,
    source,
    record,
    entry,
    role: roleOf(entry, props, parts, reader),
    props,
    edges: reader.edges.length ? reader.edges : NONE,
    actions: reader.actions,
    checks: checks?.length ? checks : undefined,
    checkedPaths,
    pattern: typeof pattern === 'string' ? pattern : undefined,
    rules: rulesOf(entry, props, typeof pattern === 'string'),
    weight,
    accessibility,
    visible,
    items,
    reads: reader.reads.length ? reader.reads : NONE,
    readsRowIndex: reader.readsRowIndex,
    size: sizeOf(reader, checks),
  };
}
