import {mannerOf} from '../../catalog/functions.js';
import {argumentOf, LIST} from '../../engine/expressions/call-rules.js';
import {
  bindingOf,
  type Call,
  type Expression,
  innerExpressions,
} from '../../engine/expressions/expression.js';
import {
  editsOf,
  literalOf,
  type Plan,
  type Prop,
  propOf,
  traitsOf,
} from '../../engine/records/plan.js';
import {Fault} from '../../protocol/errors.js';
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Compilation} from '../compile/compilation.js';
import {FORMAT_STRING, IF, ITEMS, VISIBLE} from '../operators.js';
import type {Place} from '../syntax/nodes.js';
import {EACH, firstAt, type Pattern, patternOf, patternText} from './pattern.js';
import {fieldsOfOptions, fieldsOfRows, type RowFields} from './row-fields.js';

/** A prop of a record, in one of the places where the record shows. */
interface Site {
  readonly plan: Plan;
  readonly prop: string;
  /** The item that relative paths read. Undefined for one that is not in the data. */
  readonly scope: Pattern | undefined;
}

export interface Read extends Pick<Site, 'plan' | 'prop'> {
  readonly pattern: Pattern;
  /**
   * `value` reads all that is there, and `items` only goes through a list. `column` is a field that
   * some row must have, and `optional` one that none need have.
   */
  readonly kind: 'value' | 'items' | 'column' | 'optional';
}

/** A place that a person can change. `input` is undefined for the target of a `set`. */
export interface Entered {
  readonly pattern: Pattern;
  readonly input?: {readonly plan: Plan; readonly prop: Prop};
}

/** An action that goes to the agent. */
export interface Sender extends Site {
  /** Its key in `Plan.actions`. */
  readonly key: string;
  readonly isInRow: boolean;
  readonly firstRow: Value;
}

export interface SurveyOptions {
  readonly compilation: Compilation;
  readonly data: JsonObject;
  /** Where a fault of the whole surface is reported. */
  readonly at: Place;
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
  readonly reads: Read[] = [];
  readonly entered: Entered[] = [];
  readonly senders: Sender[] = [];
  /** The components whose rows are written out, with the fields that they read. */
  readonly literalRows: {plan: Plan; rows: Value; fields: RowFields}[] = [];
  readonly #options: SurveyOptions;
  readonly #seen = new Set<string>();
  readonly #ancestors = new Set<string>();

  constructor(rootId: string, options: SurveyOptions) {
    this.#options = options;
    this.#visit(rootId, []);
  }

  #visit(id: string, scope: Pattern): void {
    const {compilation, planOf, at} = this.#options;
    const plan = planOf(id);
    const place = `${id} ${patternText(scope)}`;
    if (!plan || this.#seen.has(place)) return;
    if (this.#ancestors.has(id)) {
      // A tree goes on as deep as its data.
      this.reads.push({plan, prop: '', pattern: scope, kind: 'optional'});
      return;
    }
    compilation.spend(at, plan.size + plan.reads.length + scope.length);
    this.#seen.add(place);
    this.plans.set(id, plan);
    this.#readRecord(plan, scope);

    this.#ancestors.add(id);
    for (const {ids, template, pointer} of plan.edges) {
      const site = {plan, prop: pointer.split('/')[1], scope};
      const [inner = scope] = template ? this.#items({kind: 'binding', path: template}, site) : [];
      for (const childId of ids) this.#visit(childId, inner);
    }
    this.#ancestors.delete(id);
  }

  #readRecord(plan: Plan, scope: Pattern): void {
    const traits = traitsOf(plan);
    const site = (prop: string): Site => ({plan, prop, scope});
    let rows: Pattern[] = [];
    for (const {name, expression} of plan.props) {
      if (name === traits?.rows) rows = this.#readRows(expression, site(name));
      else if (name === traits?.options) this.#readOptions(expression, site(name));
      else this.#read(expression, site(name));
    }
    for (const prop of enteredProps(plan)) {
      this.#enter(bindingOf(prop.expression), scope, {plan, prop});
    }
    const {checksKey} = this.#options.compilation.target;
    for (const {condition} of plan.checks ?? []) this.#read(condition, site(checksKey));
    if (plan.visible) this.#read(plan.visible, site(VISIBLE));
    if (plan.accessibility) this.#read(plan.accessibility, site('accessibility'));
    if (plan.items) this.#items(plan.items, site(ITEMS));

    for (const [key, action] of plan.actions ?? []) {
      const isOfItem = traits?.rows !== undefined && key !== traits.change;
      const itemScopes = rows.length ? rows : [undefined];
      for (const each of isOfItem ? itemScopes : [scope]) {
        const inItem = {plan, prop: key.split('/')[0], scope: each};
        if ('call' in action) {
          this.#read(action.call, inItem);
          continue;
        }
        for (const [, expression] of action.context) this.#read(expression, inItem);
        if (action.userMessage) this.#read(action.userMessage, inItem);
        const firstRow = each
          ? firstAt(this.#options.data, each)
          : getOwn(plan.record?.[traits?.rows ?? ''], '0');
        this.senders.push({...inItem, key, isInRow: each?.length !== 0, firstRow});
      }
    }
  }

  #readRows(expression: Expression, site: Site): Pattern[] {
    const {plan, scope} = site;
    const {data} = this.#options;
    const columnsProp = traitsOf(plan)?.columns;
    const columnsExpression = propOf(plan, columnsProp)?.expression;
    const columnsPath = columnsExpression && bindingOf(columnsExpression);
    const columnsAt = columnsPath && patternOf(columnsPath, scope);
    // Each row of a template may have other columns.
    const columns = columnsAt
      ? !columnsAt.includes(EACH) && firstAt(data, columnsAt)
      : plan.record?.[columnsProp ?? ''];

    const rows = literalOf(plan, site.prop);
    const fields = rows && fieldsOfRows(plan, columns, undefined);
    if (fields) this.literalRows.push({plan, rows, fields});
    const items = this.#items(expression, site);
    for (const item of items) {
      this.#readFields(item, fieldsOfRows(plan, columns, firstAt(data, item)), site);
    }
    return items;
  }

  #readOptions(expression: Expression, site: Site): void {
    for (const item of this.#items(expression, site)) {
      this.#readFields(item, fieldsOfOptions(site.plan, firstAt(this.#options.data, item)), site);
    }
  }

  #readFields(item: Pattern, fields: RowFields | undefined, {plan, prop}: Site): void {
    if (!fields) this.reads.push({plan, prop, pattern: item, kind: 'value'});
    for (const [field, namedBy] of fields?.named ?? []) {
      this.reads.push({plan, prop: namedBy, pattern: [...item, field], kind: 'column'});
    }
    for (const field of fields?.optional ?? []) {
      this.reads.push({plan, prop, pattern: [...item, field], kind: 'optional'});
    }
  }

  #enter(path: Path | undefined, scope: Site['scope'], input?: Entered['input']): void {
    const pattern = path && patternOf(path, scope);
    if (pattern) this.entered.push({pattern, input});
  }

  #mannerOf({name}: Call): ReturnType<typeof mannerOf> {
    return mannerOf(this.#options.compilation.target.catalog.functions.get(name)?.implementation);
  }

  /** Goes through a list, and gives the places in the data that its items come from. */
  #items(expression: Expression, site: Site): Pattern[] {
    const path = bindingOf(expression);
    const list = path && patternOf(path, site.scope);
    if (list) {
      const pattern: Pattern = [...list, EACH];
      this.reads.push({plan: site.plan, prop: site.prop, pattern, kind: 'items'});
      return [pattern];
    }
    if (expression.kind === 'call' && this.#mannerOf(expression).picksItems) {
      return this.#readPerItem(expression, site);
    }
    if (expression.kind === 'call' && expression.name === IF) {
      return expression.args.flatMap(([name, argument]) => {
        if (name !== 'condition') return this.#items(argument, site);
        this.#read(argument, site);
        return [];
      });
    }
    this.#read(expression, site);
    return [];
  }

  #readPerItem(call: Call, site: Site): Pattern[] {
    const list = argumentOf(call, LIST);
    const items = list ? this.#items(list, site) : [];
    const itemScopes = items.length ? items : [undefined];
    for (const [name, argument] of call.args) {
      if (name === LIST) continue;
      const scopes = this.#mannerOf(call).perItem?.includes(name) ? itemScopes : [site.scope];
      for (const scope of scopes) this.#read(argument, {...site, scope});
    }
    return items;
  }

  #read(expression: Expression, site: Site): void {
    const {plan, prop, scope} = site;
    const {compilation, at} = this.#options;
    compilation.spend(at);
    if (expression.kind === 'binding') {
      const pattern = patternOf(expression.path, scope);
      if (pattern) this.reads.push({plan, prop, pattern, kind: 'value'});
    } else if (expression.kind === 'call') {
      this.#readCall(expression, site);
    } else {
      for (const inner of innerExpressions(expression)) this.#read(inner, site);
    }
  }

  #readCall(call: Call, site: Site): void {
    const {perItem, picksItems, target} = this.#mannerOf(call);
    if (perItem) {
      const items = this.#readPerItem(call, site);
      for (const item of picksItems ? items : []) this.#readFields(item, undefined, site);
      return;
    }
    for (const [name, argument] of call.args) {
      if (name === target) this.#enter(bindingOf(argument), site.scope);
      this.#read(argument, site);
      const text = call.name === FORMAT_STRING && argument.kind === 'literal' && argument.value;
      const parts = typeof text === 'string' ? this.#options.compilation.target.template(text) : [];
      for (const part of parts instanceof Fault ? [] : parts) this.#read(part, site);
    }
  }
}
