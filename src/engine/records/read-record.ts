import type {ComponentEntry} from '../../catalog/catalog.js';
import type {Shape} from '../../catalog/definition.js';
import {validate} from '../../catalog/validate.js';
import {Fault, invalid, quote} from '../../protocol/errors.js';
import {missingKey, type Tolerate, wrongType} from '../../protocol/fields.js';
import {type JsonObject, setOwn} from '../../util/json.js';
import {
  escapeKey,
  type Keys,
  parsePath,
  type Path,
  startsWith,
  valueAt,
} from '../../util/pointer.js';
import {suggest} from '../../protocol/suggest.js';
import {type Expression, literal} from '../expressions/expression.js';
import {type Check, NONE, placeholderPlan, type Plan, type Prop} from './plan.js';
import {type ReadContext, ValueReader} from './value-reader.js';
import {withValue} from '../data/write-json.js';

/** Each fault has the record read again, so mending ends after this many characters, or this many faults. */
const MOST_MENDING_EFFORT = 2_000_000;
const MOST_DROPPED = 200;
/** Each row watches all the paths of its records, so very many or very long ones weigh as more elements do. */
const KEYS_PER_ELEMENT = 50;
const CHILD: Shape = {type: 'child'};
const CHILDREN: Shape = {type: 'children'};

function findEntry(record: JsonObject, context: ReadContext): ComponentEntry {
  const {component} = record;
  if (component === undefined) throw missingKey('', 'A component', 'component');
  if (typeof component !== 'string')
    throw wrongType('/component', 'a string: the name of its type', component);
  const key = context.syntax.catalogKey?.(
    record,
    (prop) => context.catalog?.components.get(component)?.definition().props[prop] !== undefined,
  );
  const catalog = context.catalogFor(key && record[key], `/${key ?? 'component'}`);
  const entry = catalog.components.get(component);
  if (entry) return entry;
  throw invalid(
    '/component',
    `${quote(component)} is not a component of this catalog${suggest(component, [...catalog.components.keys()])}`,
  );
}

function read(
  source: JsonObject,
  record: JsonObject,
  entry: ComponentEntry,
  context: ReadContext,
): Plan {
  const definition = entry.definition();
  const reader = new ValueReader(context);
  const given: JsonObject = {};
  let weight: number | undefined;
  let checks: Check[] | undefined;
  let checkedPaths: Path[] | undefined;
  let accessibility: Expression | undefined;
  for (const key in record) {
    if (key === 'id' || key === 'component') continue;
    const value = record[key];
    const role = context.syntax.roleOf(key, record, definition.props);
    if (key === 'weight' && !Object.hasOwn(definition.props, key)) {
      if (typeof value !== 'number') throw wrongType('/weight', 'a number', value);
      weight = value;
    } else if (role === 'checks' && definition.checkable) {
      const earlier = reader.reads.length;
      checks = reader.checks(value, `/${key}`);
      checkedPaths = reader.reads.slice(earlier);
    } else if (role === 'accessibility') {
      accessibility = reader.accessibility(value, `/${key}`);
    } else if (role !== 'none') {
      setOwn(given, key, value);
    }
  }
  validate(definition, given, '', entry.name, context.syntax);

  const props: Prop[] = [];
  const slots = entry.implementation?.slots;
  for (const name in definition.props) {
    let shape = definition.props[name];
    if (!Object.hasOwn(given, name)) {
      if (shape.default !== undefined)
        props.push({name, shape, expression: literal(shape.default)});
      continue;
    }
    // A mapping can say that a prop holds children where the document does not.
    if (!shape.type && slots && Object.hasOwn(slots, name))
      shape = typeof given[name] === 'string' ? CHILD : CHILDREN;
    const expression = reader.prop(given[name], shape, `/${escapeKey(name)}`);
    if (expression) props.push({name, shape, expression});
  }
  return {
    id: record.id as string,
    type: entry.name,
    source,
    record,
    entry,
    props,
    weight,
    accessibility,
    checkedPaths,
    edges: reader.edges.length ? reader.edges : NONE,
    reads: reader.reads.length ? reader.reads : NONE,
    actions: reader.actions,
    checks: checks?.length ? checks : undefined,
    pattern: typeof given.validationRegexp === 'string' ? given.validationRegexp : undefined,
    size:
      1 +
      Math.floor(
        reader.parts +
          reader.reads.reduce((sum, {keys}) => sum + 1 + keys.length, 0) / KEYS_PER_ELEMENT,
      ),
  };
}

/** A copy without the deepest thing on the way to `keys`, and the keys of that thing. */
function withoutDeepest(record: JsonObject, keys: Keys): [JsonObject | undefined, Keys] {
  const outerKeys = keys.slice(0, -1);
  if (valueAt(record, keys) === undefined) return withoutDeepest(record, outerKeys);
  const outer = valueAt(record, outerKeys);
  const rest = Array.isArray(outer)
    ? withValue(
        record,
        outerKeys,
        outer.filter((_, index) => `${index}` !== keys.at(-1)),
      )
    : withValue(record, keys, undefined);
  return [rest as JsonObject | undefined, keys];
}

/**
 * Validates a record and makes its plan. Each fault goes to `tolerate`; if that returns, the least that is at fault is
 * dropped. A record that cannot do without it becomes a placeholder.
 */
export function readRecord(source: JsonObject, context: ReadContext, tolerate: Tolerate): Plan {
  let record: JsonObject | undefined = source;
  let dropped: Keys | undefined;
  for (let effort = 0; record && effort < MOST_MENDING_EFFORT;) {
    let entry: ComponentEntry | undefined;
    try {
      entry = findEntry(record, context);
      return read(source, record, entry, context);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      const [rest, keys]: [JsonObject | undefined, Keys] = withoutDeepest(
        record,
        parsePath(fault.path).keys,
      );
      // Dropping a part can leave its owner incomplete, which is the same fault again.
      if (!dropped || keys.length >= dropped.length || !startsWith(dropped, keys)) tolerate(fault);
      effort += Math.max(JSON.stringify(record).length, MOST_MENDING_EFFORT / MOST_DROPPED);
      [record, dropped] = [entry && rest, keys];
    }
  }
  return placeholderPlan(source.id as string, source);
}
