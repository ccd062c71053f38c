import {bindingOf, type Expression} from '../../engine/expressions/expression.js';
import {editsOf, literalOf, type Plan, type Prop, traitsOf} from '../../engine/records/plan.js';
import {getOwn, isContainer, type Value} from '../../util/json.js';
import {parsePath} from '../../util/pointer.js';
import {ITEMS, VISIBLE} from '../operators.js';
import {firstAt, type Pattern, patternOf, patternText, valuesAt} from './pattern.js';
import {
  type Entered,
  patternBoundBy,
  type Read,
  Reading,
  type ReadingOptions,
  type Site,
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
  planOf(id: string): Plan | undefined;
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
  readonly reads: readonly Read[];
  readonly entered: Entered[];
  readonly senders: Sender[] = [];
  /** The components whose rows are written out, with the fields that they read. */
  readonly literalRows: {plan: Plan; rows: Value; fields: RowFields}[] = [];
  readonly #options: SurveyOptions;
  readonly #seen = new Set<string>();
  readonly #ancestors = new Set<string>();
  readonly #reading: Reading;

  constructor(rootId: string, options: SurveyOptions) {
    this.#options = options;
    this.#reading = new Reading(options);
    this.reads = this.#reading.reads;
    this.entered = this.#reading.entered;
    this.#visit(rootId, []);
    this.#reading.finish();
  }

  #visit(id: string, scope: Pattern): void {
    const plan = this.#options.planOf(id);
    const place = `${id} ${patternText(scope)}`;
    if (!plan || this.#seen.has(place)) return;
    this.#seen.add(place);
    if (this.#ancestors.has(id)) return this.#visitBranch(plan, scope);
    this.plans.set(id, plan);
    this.#ancestors.add(id);
    this.#walk(plan, scope);
    this.#ancestors.delete(id);
  }

  #walk(plan: Plan, scope: Pattern): void {
    const {compilation, at} = this.#options;
    compilation.spend(at, plan.size + plan.reads.length + scope.length);
    this.#readRecord(plan, scope);
    for (const {ids, template, pointer} of plan.edges) {
      const site = {plan, prop: pointer.split('/')[1], scope};
      const [inner = scope] = template
        ? this.#reading.items({kind: 'binding', path: template}, site)
        : [];
      for (const childId of ids) this.#visit(childId, inner);
    }
  }

  /** A tree goes on as deep as its data. Its first level stands for its inputs and actions. */
  #visitBranch(plan: Plan, scope: Pattern): void {
    if (!valuesAt(this.#options.data, scope).length) return;
    const {entered, senders, literalRows} = this;
    const counts = [entered, senders, literalRows].map((list) => ({list, count: list.length}));
    this.#reading.asOptional(() => this.#walk(plan, scope));
    for (const {list, count} of counts) list.length = count;
  }

  #readRecord(plan: Plan, scope: Pattern): void {
    const traits = traitsOf(plan);
    const site = (prop: string): Site => ({plan, prop, scope});
    let rows: Pattern[] = [];
    for (const {name, expression} of plan.props) {
      if (name === traits?.rows) rows = this.#readRows(expression, site(name));
      else if (name === traits?.options) this.#readOptions(expression, site(name));
      else this.#reading.read(expression, site(name));
    }
    for (const prop of enteredProps(plan)) {
      this.#reading.enter(bindingOf(prop.expression), site(prop.name), {plan, prop});
    }
    for (const {condition} of plan.checks ?? []) this.#readCheck(condition, {plan, scope});
    if (plan.visible) this.#reading.read(plan.visible, site(VISIBLE), 'test');
    if (plan.accessibility) this.#reading.read(plan.accessibility, site('accessibility'));
    if (plan.items) this.#reading.items(plan.items, site(ITEMS));

    for (const [key, action] of plan.actions ?? []) {
      const isOfItem = traits?.rows !== undefined && key !== traits.change;
      const itemScopes = rows.length ? rows : [undefined];
      for (const each of isOfItem ? itemScopes : [scope]) {
        const inItem = {plan, prop: key.split('/')[0], scope: each};
        if ('call' in action) {
          this.#reading.read(action.call, inItem);
          continue;
        }
        for (const [, expression] of action.context) this.#reading.carry(expression, inItem);
        if (action.userMessage) this.#reading.read(action.userMessage, inItem);
        const firstRow = each
          ? firstAt(this.#options.data, each)
          : getOwn(plan.record?.[traits?.rows ?? ''], '0');
        this.senders.push({...inItem, key, isInRow: each?.length !== 0, firstRow});
      }
    }
  }

  #readCheck(condition: Expression, {plan, scope}: Omit<Site, 'prop'>): void {
    const {checksKey: prop, isV1} = this.#options.compilation.target;
    this.#reading.read(condition, {plan, prop, scope}, 'test');
    // In 1.0 a verdict brings its own message.
    const verdict = isV1 && patternBoundBy(condition, scope);
    const pattern = verdict && [...verdict, 'message'];
    if (pattern) {
      this.#reading.reads.push({plan, prop, pattern, use: 'plain', presence: 'optional'});
    }
  }

  /** Each row of a template may have other columns. Undefined stands for those that are not known. */
  #columnsIn(given: Value, scope: Site['scope']): Value[] {
    const {data, compilation} = this.#options;
    if (!isContainer(given)) return [given];
    const path = compilation.target.pathOf(given);
    const pattern = path === undefined ? undefined : patternOf(parsePath(path), scope);
    const values = pattern ? valuesAt(data, pattern) : [given];
    return values.length ? values : [undefined];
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
      const rows = valuesAt(this.#options.data, item);
      const distinct = new Map(alternatives.map((each) => [JSON.stringify(each), each]));
      for (const columns of distinct.values()) {
        this.#readFields(item, fieldsOfRows(plan, columns, rows), site);
      }
    }
    return items;
  }

  #readOptions(expression: Expression, site: Site): void {
    for (const item of this.#reading.items(expression, site)) {
      this.#readFields(item, fieldsOfOptions(site.plan, valuesAt(this.#options.data, item)), site);
    }
  }

  #readFields(item: Pattern, fields: RowFields | undefined, {plan, prop}: Site): void {
    const use = 'value';
    if (!fields) this.#reading.reads.push({plan, prop, pattern: item, use});
    for (const [field, namedBy] of fields?.named ?? []) {
      this.#reading.reads.push({
        plan,
        prop: namedBy,
        pattern: [...item, field],
        use,
        presence: 'column',
      });
    }
    for (const field of fields?.optional ?? []) {
      this.#reading.reads.push({plan, prop, pattern: [...item, field], use, presence: 'optional'});
    }
  }
}
