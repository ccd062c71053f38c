import type {Catalog} from '../../catalog/catalog.js';
import type {Manner} from '../../catalog/functions.js';
import {argumentOf, LIST, mannerOfCall} from '../../engine/expressions/call-rules.js';
import {
  bindingOf,
  type Call,
  type Coercion,
  type Expression,
  innerExpressions,
} from '../../engine/expressions/expression.js';
import type {TemplateParser} from '../../engine/expressions/expression-parser.js';
import {FORMAT_STRING} from '../../engine/records/expression-reader.js';
import type {Plan, Prop} from '../../engine/records/plan.js';
import {Fault} from '../../protocol/errors.js';
import {isObject, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import {ownIdOf} from '../../util/row-ids.js';
import type {DataIndex} from './data-index.js';
import {CONTAINS, counterpartOf, type Demand, demandOn, IF, type Use} from './demands.js';
import {beginsWith, EACH, type Pattern, patternOf} from './pattern.js';

/** A prop of a record, in one of the places where the record shows. */
export interface Site {
  readonly plan: Plan;
  readonly prop: string;
  /** Where in the record it is, if that is deeper than the prop. */
  readonly pointer?: string;
  /** It shows only under a condition. */
  readonly isGated?: boolean;
  /** The item that relative paths read. Undefined for one that is not in the data. */
  readonly scope: Pattern | undefined;
}

export interface Read extends Site {
  readonly pattern: Pattern;
  readonly use: Use;
  /** `column` is a field that some row must have, and `optional` one that need not be there. */
  readonly presence?: 'column' | 'optional';
  /** It is only passed back to the agent, and not shown. */
  readonly isCarried?: boolean;
}

/** A place that a person can change. `input` is undefined for the target of a `set`. */
export interface Entered {
  readonly pattern: Pattern;
  readonly input?: {readonly plan: Plan; readonly prop: Prop};
}

export interface ReadingOptions {
  readonly catalog: Catalog | undefined;
  readonly template: TemplateParser;
  readonly data: DataIndex;
  /** Throws once the work is too much. */
  spend(steps: number): void;
}

export interface SitedCall {
  readonly call: Call;
  readonly site: Site;
}

/** An argument that is compared with another. */
interface Comparison extends SitedCall {
  readonly name: string;
}

/** An item of a list that a `set` puts in another place. */
interface Copy {
  readonly from: Pattern;
  readonly to: Pattern;
}

const COERCED: Partial<Record<Coercion, Demand>> = {boolean: 'test', number: 'plain'};
/** The expression on each item that only decides whether it counts. */
const WHERE = 'where';

const holdsObject = (value: Value): boolean =>
  Array.isArray(value) ? value.some(holdsObject) : isObject(value);

export function patternBoundBy(expression: Expression, scope: Site['scope']): Pattern | undefined {
  const path = bindingOf(expression);
  return path && patternOf(path, scope);
}

/** Notes which places in the data some expressions read and write, and how much of each they need. */
export class Reading {
  readonly reads: Read[] = [];
  readonly entered: Entered[] = [];
  readonly calls: SitedCall[] = [];
  readonly #options: ReadingOptions;
  readonly #comparisons: Comparison[] = [];
  readonly #copies: Copy[] = [];

  constructor(options: ReadingOptions) {
    this.#options = options;
  }

  /** Comparisons and copies wait for this, when all that is set and read is known. */
  finish(): void {
    for (const comparison of this.#comparisons.splice(0)) this.#readCompared(comparison);
    const reads = this.reads.filter(({isCarried}) => !isCarried);
    for (const copy of this.#copies) this.#readThrough(copy, reads);
  }

  /** A value in an Event. The agent knows an item by its id, and has the rest of it. */
  carry(expression: Expression, site: Site): void {
    const pattern = patternBoundBy(expression, site.scope);
    if (!pattern) return this.read(expression, site);
    const use = this.#isItemWithId(pattern) ? 'row' : 'value';
    this.reads.push({...site, pattern, use, isCarried: true});
  }

  asOptional(read: () => void): void {
    const {reads} = this;
    const count = reads.length;
    read();
    for (const added of reads.splice(count)) reads.push({...added, presence: 'optional'});
  }

  /** What can be entered may be sent back, so it is never a stand-in. */
  enter(path: Path | undefined, site: Site, input?: Entered['input']): void {
    const pattern = path && patternOf(path, site.scope);
    if (!pattern) return;
    this.entered.push({pattern, input});
    this.reads.push({...site, pattern, use: 'value', isCarried: !input});
  }

  #mannerOf(call: Call): Manner {
    return mannerOfCall(call, this.#options.catalog);
  }

  /** Goes through a list, and gives the places in the data that its items come from. */
  items(expression: Expression, site: Site, use: Use = 'row'): Pattern[] {
    const list = patternBoundBy(expression, site.scope);
    if (list) {
      const pattern: Pattern = [...list, EACH];
      this.reads.push({...site, pattern, use});
      return [pattern];
    }
    if (expression.kind === 'call' && this.#mannerOf(expression).picksItems) {
      return this.#readPerItem(expression, site, use);
    }
    if (expression.kind === 'call' && expression.name === IF) {
      return expression.args.flatMap(([name, argument]) => {
        if (name !== 'condition') return this.items(argument, site, use);
        this.read(argument, site, 'test');
        return [];
      });
    }
    this.read(expression, site, use === 'row' ? 'value' : use);
    return [];
  }

  /** `use` is what becomes of the items themselves. */
  #readPerItem(call: Call, site: Site, use: Use): Pattern[] {
    const {perItem = []} = this.#mannerOf(call);
    const list = argumentOf(call, LIST);
    // Without an expression on each item, it sums or sorts the items themselves.
    const takesItems = perItem.some((name) => name !== WHERE && !argumentOf(call, name));
    const items = list ? this.items(list, site, takesItems && use === 'test' ? 'plain' : use) : [];
    const itemScopes = items.length ? items : [undefined];
    for (const [name, argument] of call.args) {
      if (name === LIST) continue;
      for (const scope of perItem.includes(name) ? itemScopes : [site.scope]) {
        this.read(argument, {...site, scope}, name === WHERE ? 'test' : 'value');
      }
    }
    return items;
  }

  read(expression: Expression, site: Site, demand: Demand = 'value'): void {
    this.#options.spend(1);
    if (expression.kind === 'binding') {
      const pattern = patternOf(expression.path, site.scope);
      if (pattern) this.reads.push({...site, pattern, use: demand});
    } else if (expression.kind === 'call') {
      this.#readCall(expression, site, demand);
    } else if (expression.kind === 'coerced') {
      this.read(expression.inner, site, COERCED[expression.to] ?? 'value');
    } else {
      for (const inner of innerExpressions(expression)) this.read(inner, site, demand);
    }
  }

  #readCall(call: Call, site: Site, demand: Demand): void {
    this.calls.push({call, site});
    const {perItem, picksItems, target} = this.#mannerOf(call);
    if (perItem) {
      this.#readPerItem(call, site, picksItems ? demand : 'test');
      return;
    }
    if (target) return this.#readSet(call, target, site);
    for (const [name, argument] of call.args) {
      const own = demandOn(call, name, demand);
      const isCompared = own === 'value' && counterpartOf(call, name) !== undefined;
      if (isCompared) this.#comparisons.push({call, name, site});
      this.read(argument, site, isCompared ? 'plain' : own);
      const text = call.name === FORMAT_STRING && argument.kind === 'literal' && argument.value;
      const parts = typeof text === 'string' ? this.#options.template(text) : [];
      for (const part of parts instanceof Fault ? [] : parts) this.read(part, site);
    }
  }

  #readSet(call: Call, target: string, site: Site): void {
    const place = argumentOf(call, target);
    const to = place && patternBoundBy(place, site.scope);
    this.enter(place && bindingOf(place), site);
    for (const [name, argument] of call.args) {
      if (name === target) continue;
      const from = patternBoundBy(argument, site.scope);
      if (from && to && !to.includes(EACH) && this.#isItemWithId(from)) {
        this.carry(argument, site);
        this.#copies.push({from, to});
      } else {
        this.read(argument, site);
      }
    }
  }

  #isItemWithId(pattern: Pattern): boolean {
    const items = pattern.at(-1) === EACH ? this.#options.data.valuesAt(pattern) : [];
    return items.length > 0 && items.every((item) => ownIdOf(item) !== undefined);
  }

  /** What is read of a copy is read of the item. */
  #readThrough({from, to}: Copy, reads: readonly Read[]): void {
    this.#options.spend(reads.length);
    for (const read of reads) {
      if (!beginsWith(read.pattern, to) && !beginsWith(to, read.pattern)) continue;
      const pattern = [...from, ...read.pattern.slice(to.length)];
      // The copy had no data yet, from which to tell what the rows of a list in it need.
      const use = read.use === 'row' ? 'value' : read.use;
      this.reads.push({...read, pattern, use, presence: 'optional'});
    }
  }

  /** What is inside an object counts beside another object, and in a search of its fields. */
  #readCompared({call, name, site}: Comparison): void {
    const argument = argumentOf(call, name);
    const other = counterpartOf(call, name);
    if (!argument || !other) return;
    const pattern = patternBoundBy(argument, site.scope);
    const values = pattern ? this.#options.data.valuesAt(pattern) : [];
    const isList = values.length > 0 && values.every(Array.isArray);
    const isSearched = call.name === CONTAINS && name !== 'value' && !isList;
    if (!isSearched && !this.#mayHoldObject(other, site.scope)) return;
    // The first reading has said what must be there.
    this.asOptional(() => this.read(argument, site));
  }

  #mayHoldObject(expression: Expression, scope: Site['scope']): boolean {
    if (expression.kind === 'literal') return holdsObject(expression.value);
    const pattern = patternBoundBy(expression, scope);
    if (!pattern) return true;
    const isSet = this.entered.some(
      ({pattern: target, input}) =>
        !input && (beginsWith(pattern, target) || beginsWith(target, pattern)),
    );
    return isSet || this.#options.data.valuesAt(pattern).some(holdsObject);
  }
}
