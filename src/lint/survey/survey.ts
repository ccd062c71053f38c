import {bindingOf, type Expression} from '../../engine/expressions/expression.js';
import {editsOf, literalOf, type Plan, type Prop, traitsOf} from '../../engine/records/plan.js';
import type {Syntax} from '../../protocol/syntax.js';
import {toText} from '../../util/coerce.js';
import {getOwn, isContainer, type Value} from '../../util/json.js';
import {escapeKey, parsePath} from '../../util/pointer.js';
import {sampleOf} from '../../util/row-cells.js';
import type {DataIndex} from './data-index.js';
import {firstAt, type Pattern, patternOf, patternText} from './pattern.js';
import {
  type Entered,
  patternBoundBy,
  type Read,
  Reading,
  type ReadingOptions,
  type Site,
  type SitedCall,
} from './reading.js';
import {fieldsOfOptions, fieldsOfRows, type RowFields} from './row-fields.js';

/** An action that goes to the agent. */
export interface Sender extends Site {
  /** Its key in `Plan.actions`. */
  readonly key: string;
  readonly isInRow: boolean;
  readonly firstRow: Value;
}

export interface SurveyOptions extends ReadingOptions {
  readonly syntax: Syntax;
  /** A check may be bound to an object with a message, as in 1.0. */
  readonly hasVerdicts?: boolean;
  /** The optional fields of rows and options need not all be found. */
  readonly samplesItems?: boolean;
  planOf(id: string): Plan | undefined;
}

/** A record in one of the places where it shows. */
export interface Spot {
  readonly plan: Plan;
  readonly scope: Pattern;
  readonly isGated: boolean;
}

/** The versions spell these two keys in different ways. */
export function keyWithRole(role: 'checks' | 'accessibility', plan: Plan, syntax: Syntax): string {
  const props = plan.entry?.definition().props ?? {};
  const hasRole = (key: string): boolean => syntax.roleOf(key, plan.source, props) === role;
  return Object.keys(plan.source).find(hasRole) ?? role;
}

/** The props whose bindings take what a person enters. A table's sort is not among them. */
export function enteredProps(plan: Plan): Prop[] {
  const value = traitsOf(plan)?.value;
  const edits = editsOf(plan);
  const names = value === undefined && plan.role === 'input' ? edits : [value];
  return plan.props.filter(({name}) => names.includes(name) && edits.includes(name));
}

/** Walks a surface from its root, and notes what it reads, takes in and sends. */
export class Survey {
  /** In reading order. */
  readonly plans = new Map<string, Plan>();
  readonly data: DataIndex;
  readonly reads: readonly Read[];
  readonly entered: Entered[];
  readonly calls: readonly SitedCall[];
  readonly senders: Sender[] = [];
  /** The items that templates show, each as the text of its pattern. */
  readonly templateItems = new Set<string>();
  /** The components whose rows are written out, with the fields that they read. */
  readonly literalRows: {plan: Plan; rows: Value; fields: RowFields}[] = [];
  /** Each record in each of the places where it shows. */
  readonly spots: Spot[] = [];
  readonly #options: SurveyOptions;
  readonly #seen = new Set<string>();
  readonly #ancestors = new Set<string>();
  readonly #reading: Reading;

  constructor(options: SurveyOptions) {
    this.#options = options;
    this.data = options.data;
    this.#reading = new Reading(options);
    this.reads = this.#reading.reads;
    this.calls = this.#reading.calls;
    this.entered = this.#reading.entered;
  }

  /** Fills it in. It pauses after each record, so that a page can do this in short tasks. */
  *walkFrom(rootId: string): Generator<undefined> {
    yield* this.#visit(rootId, [], false);
    this.#reading.finish();
  }

  *#visit(id: string, scope: Pattern, isInsideGate: boolean): Generator<undefined> {
    const plan = this.#options.planOf(id);
    const place = `${id} ${patternText(scope)}`;
    if (!plan || this.#seen.has(place)) return;
    this.#seen.add(place);
    const spot = {plan, scope, isGated: isInsideGate || plan.visible !== undefined};
    if (this.#ancestors.has(id)) return this.#visitBranch(spot);
    this.plans.set(id, plan);
    this.#ancestors.add(id);
    yield* this.#walk(spot);
    this.#ancestors.delete(id);
  }

  *#walk(spot: Spot): Generator<undefined> {
    const {plan, scope, isGated} = spot;
    this.#options.spend(plan.size + plan.reads.length + scope.length);
    this.spots.push(spot);
    this.#readRecord(spot);
    yield;
    for (const {ids, template, pointer} of plan.edges) {
      const site = {...spot, prop: pointer.split('/')[1], pointer: `${pointer}/path`};
      const [inner = scope] = template
        ? this.#reading.items({kind: 'binding', path: template}, site)
        : [];
      if (template) this.templateItems.add(patternText(inner));
      for (const childId of ids) yield* this.#visit(childId, inner, isGated);
    }
  }

  /** A tree goes on as deep as its data. Its first level stands for its inputs and actions. */
  #visitBranch(spot: Spot): void {
    if (!this.data.has(spot.scope)) return;
    const {entered, senders, literalRows} = this;
    const counts = [entered, senders, literalRows].map((list) => ({list, count: list.length}));
    this.#reading.asOptional(() => Array.from(this.#walk(spot)));
    for (const {list, count} of counts) list.length = count;
  }

  #readRecord(spot: Spot): void {
    const {plan, scope} = spot;
    const traits = traitsOf(plan);
    const site = (prop: string): Site => ({...spot, prop});
    let rows: Pattern[] = [];
    for (const {name, expression} of plan.props) {
      if (name === traits?.rows) rows = this.#readRows(expression, site(name));
      else if (name === traits?.options) this.#readOptions(expression, site(name));
      else this.#reading.read(expression, site(name));
    }
    for (const prop of enteredProps(plan)) {
      this.#reading.enter(bindingOf(prop.expression), site(prop.name), {plan, prop});
    }
    plan.checks?.forEach(({condition}, index) => this.#readCheck(condition, index, spot));
    if (plan.visible) this.#reading.read(plan.visible, site('visible'), 'test');
    if (plan.accessibility) {
      const key = keyWithRole('accessibility', plan, this.#options.syntax);
      this.#reading.read(plan.accessibility, {...site('accessibility'), pointer: `/${key}`});
    }
    if (plan.items) this.#reading.items(plan.items, site('items'));

    for (const [key, action] of plan.actions ?? []) {
      const isOfItem = traits?.rows !== undefined && key !== traits.change;
      const itemScopes = rows.length ? rows : [undefined];
      for (const each of isOfItem ? itemScopes : [scope]) {
        const inItem = {...site(key.split('/')[0]), scope: each};
        const at = (inner: string): Site => ({...inItem, pointer: `/${key}/${inner}`});
        if ('call' in action) {
          this.#reading.read(action.call, at('functionCall'));
          continue;
        }
        for (const [name, expression] of action.context) {
          this.#reading.carry(expression, at(`event/context/${escapeKey(name)}`));
        }
        if (action.userMessage) this.#reading.read(action.userMessage, at('event/userMessage'));
        const firstRow = each
          ? firstAt(this.data.root, each)
          : getOwn(plan.record?.[traits?.rows ?? ''], '0');
        this.senders.push({...inItem, key, isInRow: each?.length !== 0, firstRow});
      }
    }
  }

  #readCheck(condition: Expression, index: number, spot: Spot): void {
    const {syntax} = this.#options;
    const prop = keyWithRole('checks', spot.plan, syntax);
    const site = {...spot, prop, pointer: `/${prop}/${index}`};
    this.#reading.read(condition, site, 'test');
    // In 1.0 a verdict brings its own message.
    const verdict = this.#options.hasVerdicts && patternBoundBy(condition, spot.scope);
    const pattern = verdict && [...verdict, 'message'];
    if (pattern) {
      this.#reading.reads.push({...site, pattern, use: 'plain', presence: 'optional'});
    }
  }

  /** Each row of a template may have other columns. Undefined stands for those that are not known. */
  #columnsIn(given: Value, scope: Site['scope']): readonly Value[] {
    const {data, syntax} = this.#options;
    if (!isContainer(given)) return [given];
    const path = syntax.isBinding(given) ? toText(given[syntax.keys.path]) : undefined;
    const pattern = path === undefined ? undefined : patternOf(parsePath(path), scope);
    const values = pattern ? data.valuesAt(pattern) : [given];
    return values.length ? values : [undefined];
  }

  #itemsAt(pattern: Pattern): readonly Value[] {
    const items = this.data.valuesAt(pattern);
    return this.#options.samplesItems ? sampleOf(items) : items;
  }

  #readRows(expression: Expression, site: Site): Pattern[] {
    const {plan, scope} = site;
    const written = literalOf(plan, site.prop);
    const given = plan.record?.[traitsOf(plan)?.columns ?? ''];
    const alternatives = this.#columnsIn(given, scope);
    const fields = written && alternatives.length === 1 && fieldsOfRows(plan, alternatives[0], []);
    if (fields) this.literalRows.push({plan, rows: written, fields});
    const items = this.#reading.items(expression, site);
    for (const item of items) {
      const rows = this.#itemsAt(item);
      const distinct = new Map(alternatives.map((each) => [JSON.stringify(each), each]));
      for (const columns of distinct.values()) {
        this.#readFields(item, fieldsOfRows(plan, columns, rows), site);
      }
    }
    return items;
  }

  #readOptions(expression: Expression, site: Site): void {
    for (const item of this.#reading.items(expression, site)) {
      this.#readFields(item, fieldsOfOptions(site.plan, this.#itemsAt(item)), site);
    }
  }

  #readFields(item: Pattern, fields: RowFields | undefined, site: Site): void {
    const use = 'value';
    if (!fields) this.#reading.reads.push({...site, pattern: item, use});
    for (const [field, namedBy] of fields?.named ?? []) {
      this.#reading.reads.push({
        ...site,
        prop: namedBy,
        pattern: [...item, field],
        use,
        presence: 'column',
      });
    }
    for (const field of fields?.optional ?? []) {
      this.#reading.reads.push({...site, pattern: [...item, field], use, presence: 'optional'});
    }
  }
}
