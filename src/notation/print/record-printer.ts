import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import type {Plan} from '../../engine/records/plan.js';
import {equal, getOwn, isObject, type Json, type JsonObject} from '../../util/json.js';
import {parsePath} from '../../util/pointer.js';
import {EVENT, TEMPLATE} from '../compile/callee.js';
import {defaultsOf} from '../compile/component-call.js';
import {ROOT} from '../compile/components.js';
import type {Target} from '../compile/target.js';
import {templateIn} from '../compile/template-text.js';
import {COLUMN, ITEMS, TEXT, VISIBLE} from '../operators.js';
import {CHECKS, signatureOf} from '../signature.js';
import {writeChecks} from './checks.js';
import {writeObjects} from './listed-objects.js';
import {isName, writeList, writeMap, writePath} from './literals.js';
import {Unsayable} from './unsayable.js';
import {ValuePrinter} from './value-printer.js';
import {writeCall} from './write-call.js';

export interface RecordPrinterOptions {
  readonly plans: ReadonlyMap<string, Plan>;
  readonly target: Target;
  /** Whether an event carries just what `Event("name")` would. */
  isImpliedEvent(event: JsonObject): boolean;
}

/** A component that is nested deeper gets a statement of its own. */
const DEEPEST = 12;
const KEYWORD = /^(_|true|false|null|True|False|None|undefined|and|or|not)$/;

/** The ids that are a child in more than one place. */
function sharedIdsIn(plans: ReadonlyMap<string, Plan>): Set<string> {
  const seen = new Set([ROOT]);
  const shared = new Set([ROOT]);
  for (const id of seen) {
    for (const childId of plans.get(id)?.edges.flatMap(({ids}) => ids) ?? []) {
      (seen.has(childId) ? shared : seen).add(childId);
    }
  }
  return shared;
}

/** The props that must be written, since the reader would not give them that value by itself. */
function propsToWrite(record: JsonObject, entry: ComponentEntry): JsonObject {
  const {id: _id, component: _component, ...props} = record;
  const {props: shapes, required} = entry.definition();
  const implied = defaultsOf(entry);
  for (const name of Object.keys(implied)) props[name] ??= shapes[name].default ?? false;
  const isImplied = ([name, value]: [string, Json]): boolean =>
    !required.includes(name) && equal(value, getOwn(implied, name) ?? shapes[name]?.default);
  return Object.fromEntries(Object.entries(props).filter((prop) => !isImplied(prop)));
}

/** Writes the records of one surface, nested in reading order. */
export class RecordPrinter {
  readonly #options: RecordPrinterOptions;
  readonly #values: ValuePrinter;
  readonly #shared: ReadonlySet<string>;
  /** The name of each record that has a statement, by its id. */
  readonly #names = new Map([[ROOT, ROOT]]);
  #depth = 0;

  constructor(options: RecordPrinterOptions) {
    this.#options = options;
    this.#values = new ValuePrinter(options.target);
    this.#shared = sharedIdsIn(options.plans);
  }

  statements(): string[] {
    const statements: string[] = [];
    // Writing one may name others, which the loop then reaches.
    for (const [id, name] of this.#names) {
      statements.push(`${name}=${this.#component(id, name === ROOT)}`);
    }
    return statements;
  }

  #child(id: string, mayBeBare = true): string {
    if (!this.#shared.has(id) && this.#depth < DEEPEST) return this.#component(id, mayBeBare);
    const name = this.#names.get(id) ?? this.#nameFor(id);
    this.#names.set(id, name);
    return name;
  }

  #nameFor(id: string): string {
    if (isName(id) && !KEYWORD.test(id)) return id;
    let name = `part${this.#names.size}`;
    while (this.#options.plans.has(name)) name += '_';
    return name;
  }

  /** A Text may be a bare string, and a Column a bare list. */
  #component(id: string, mayBeBare: boolean): string {
    const {plans, target} = this.#options;
    const {entry, record} = plans.get(id) ?? {};
    if (!entry || !record) throw new Unsayable();
    const props = propsToWrite(record, entry);
    const parameters = signatureOf(entry);
    const items = parameters.some(({name}) => name === ITEMS) ? undefined : props[ITEMS];

    this.#depth++;
    const sources = new Map<string, string>();
    for (const [name, value] of Object.entries(props)) {
      if (name === target.checksKey && entry.definition().checkable && Array.isArray(value)) {
        const ownValue = getOwn(record, entry.traits().value ?? '');
        sources.set(CHECKS, writeChecks(value, ownValue, target, this.#values));
      } else if (name !== ITEMS || !items) {
        sources.set(name, this.#prop(name, value, entry, items));
      }
    }
    this.#depth--;

    const first = parameters[0]?.name;
    const value = getOwn(props, first);
    const isBare =
      entry.name === TEXT
        ? typeof value === 'string' || templateIn(value ?? null, target) !== undefined
        : entry.name === COLUMN && Array.isArray(value);
    const bare = mayBeBare && isBare && sources.size === 1 ? sources.get(first) : undefined;
    return bare ?? writeCall(entry.name, parameters, sources);
  }

  #prop(name: string, value: Json, entry: ComponentEntry, items: Json | undefined): string {
    const parameter = signatureOf(entry).find((each) => each.name === name);
    if (!parameter) {
      return name === VISIBLE ? this.#values.condition(value) : this.#values.value(value);
    }
    const {shape} = parameter;
    const {edits, options, value: valueProp} = entry.traits();
    if (shape.type === 'children') return this.#children(value, items);
    if (shape.type === 'boolean' && name !== valueProp && !edits.includes(name)) {
      return this.#values.condition(value);
    }
    if (!shape.items?.props || !Array.isArray(value)) return this.#member(value, shape);
    const write = this.#member.bind(this);
    return writeObjects(value, {parameter, isOptions: name === options, write});
  }

  #member(value: Json, {type}: Shape, mayBeBare = true): string {
    if (type === 'child') return this.#child(String(value), mayBeBare);
    return type === 'action' ? this.#action(value) : this.#values.value(value);
  }

  #children(children: Json, items: Json | undefined): string {
    if (!isObject(children)) return writeList((children as string[]).map((id) => this.#child(id)));
    const list = items ? this.#values.value(items) : writePath(parsePath(String(children.path)));
    return `${TEMPLATE}(${list},${this.#child(String(children.componentId))})`;
  }

  #action(action: Json): string {
    const call = this.#options.target.callOf(getOwn(action, 'functionCall'));
    if (call) return this.#values.call(call.name, call.args);
    const event = getOwn(action, 'event') as JsonObject;
    const sources = [this.#values.value(event.name)];
    if (!this.#options.isImpliedEvent(event)) {
      const context = Object.entries(event.context ?? {}) as [string, Json][];
      sources.push(writeMap(context.map(([key, value]) => [key, this.#values.value(value)])));
    }
    if (event.userMessage) sources.push(`userMessage=${this.#values.value(event.userMessage)}`);
    return `${EVENT}(${sources.join(',')})`;
  }
}
