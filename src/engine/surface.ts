import type {Catalog} from '../catalog/catalog.js';
import type {Dialect, SurfaceSettings, Syntax} from '../protocol/dialect.js';
import {Fault, invalid, quote, typeOf, withArticle} from '../protocol/errors.js';
import {missingKey, type Tolerate, wrongType} from '../protocol/fields.js';
import {equal, isContainer, isObject, type Json, type Value} from '../util/json.js';
import {isDeeperThan, type Limits, overLimit} from '../protocol/limits.js';
import {memoize} from '../util/memoize.js';
import {type Keys, valueAt} from '../util/pointer.js';
import {checkElementCount} from './records/count-elements.js';
import {DataModel} from './data/data-model.js';
import type {Engine} from './engine.js';
import type {AgentCaller} from './expressions/evaluator.js';
import type {Expression} from './expressions/expression.js';
import {parseTemplate} from './expressions/expression-parser.js';
import type {Origin} from './origin.js';
import {placeholderPlan, type Plan} from './records/plan.js';
import {readRecord} from './records/read-record.js';
import {CycleFault, RecordGraph} from './records/record-graph.js';

export type Undo = () => void;

const MOST_CYCLES_BROKEN = 20;
const MOST_FAULTS_REMEMBERED = 100;

/** One surface's records and data. Every change is whole or not at all, and gives the way to take it back. */
export class Surface {
  readonly limits: Limits;
  readonly syntax: Syntax;
  readonly records: RecordGraph;
  readonly data: DataModel;
  /** Shared with the surfaces that it was rebuilt from, whose elements it takes over. */
  lineage = {};
  /** A message for it was rejected. It matters while there is nothing to show. */
  wasRejected = false;
  /** Answers the calls that have no implementation here, in a version that can ask the agent. */
  callAgent: AgentCaller | undefined;
  /** The faultless plans that a preview has just taken back. The whole message need not read them again. */
  previewed: ReadonlyMap<string, Plan> | undefined;
  /** A parsed `formatString` template, or the reason why there is none. */
  readonly template: (text: string) => readonly Expression[] | Fault;
  readonly #listeners = new Set<() => void>();
  readonly #reported = new Set<string>();

  constructor(
    readonly engine: Engine,
    public settings: SurfaceSettings,
    public catalog: Catalog | undefined,
    readonly dialect: Dialect,
    readonly origin?: Origin,
  ) {
    this.limits = engine.limits;
    this.syntax = dialect.syntax;
    this.records = new RecordGraph(this.limits);
    this.data = new DataModel(this.limits);
    this.template = memoize((text) => {
      try {
        return parseTemplate(text, this.limits);
      } catch (fault) {
        return fault as Fault;
      }
    }, 2000);
  }

  get id(): string {
    return this.settings.surfaceId;
  }

  get root(): Plan | undefined {
    return this.settings.rootId === undefined ? undefined : this.records.get(this.settings.rootId);
  }

  get [Symbol.toStringTag](): string {
    return 'Surface';
  }

  /** The catalog that a record or a call names, or else the surface's own. */
  catalogFor(id: Value, path: string): Catalog {
    if (id !== undefined && typeof id !== 'string') throw wrongType(path, 'a string', id);
    const catalog =
      id === undefined ? this.catalog : this.engine.findCatalog(id, this.dialect, path);
    if (!catalog)
      throw invalid(
        path,
        'The surface has no default catalog, so each component and call must name its own.',
      );
    return catalog;
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Reports a fault that showed while a component was drawn or used: once, however many rows and updates repeat it. */
  reportOnce(componentId: string, {code, message}: Fault): void {
    const key = code === 'LIMIT_EXCEEDED' ? message : `${componentId} ${message}`;
    if (this.#reported.has(key) || this.#reported.size >= MOST_FAULTS_REMEMBERED) return;
    this.#reported.add(key);
    // Even the fact of a fault can tell something of what was typed.
    const agent = this.data.hasEdits ? undefined : this.origin?.agent;
    this.engine.report(
      {
        code,
        surfaceId: this.id,
        path: '',
        message: `In component ${quote(componentId)}: ${message}`,
      },
      agent,
    );
  }

  /** Validates all of the records, and then applies them. */
  setRecords(records: readonly Json[], tolerate: Tolerate): Undo {
    if (records.length > this.limits.records) throw this.#tooManyRecords();
    const plans = new Map<string, Plan>();
    const indices = new Map<string, number>();
    records.forEach((record, index) => {
      const plan = this.#read(record, (fault) => {
        fault.path = `/components/${index}${fault.path}`;
        tolerate(fault);
      });
      if (!plan) return;
      plans.set(plan.id, plan);
      indices.set(plan.id, index);
    });
    this.previewed = undefined;

    for (let broken = 0; ; broken++) {
      try {
        return this.setPlans(plans);
      } catch (fault) {
        if (!(fault instanceof CycleFault) || broken === MOST_CYCLES_BROKEN) throw fault;
        const id = fault.ids.findLast((member) => plans.has(member))!;
        const next = fault.ids[(fault.ids.indexOf(id) + 1) % fault.ids.length];
        fault.path = `/components/${indices.get(id)}${plans.get(id)!.edges.find(({ids}) => ids.includes(next))!.pointer}`;
        tolerate(fault);
        plans.set(id, placeholderPlan(id, {id, component: plans.get(id)!.type}));
      }
    }
  }

  /** Puts plans in, or takes out those given as undefined. */
  setPlans(plans: ReadonlyMap<string, Plan | undefined>): Undo {
    const {records} = this;
    const replaced: [string, Plan | undefined][] = [];
    let mayHaveGrown = false;
    for (const [id, plan] of plans) {
      const previous = records.get(id);
      if (previous === plan) continue;
      replaced.push([id, previous]);
      mayHaveGrown = records.set(id, plan) || mayHaveGrown;
    }
    return this.#commit(
      () => {
        if (records.size > this.limits.records) throw this.#tooManyRecords();
        records.measure();
        if (mayHaveGrown) this.#checkSize();
      },
      () => {
        for (const [id, plan] of replaced) records.set(id, plan);
        records.measure();
      },
    );
  }

  /** Changes the root or the theme. */
  configure(settings: SurfaceSettings): Undo {
    const previous = this.settings;
    this.settings = settings;
    return this.#commit(
      () => this.#checkSize(),
      () => void (this.settings = previous),
    );
  }

  /** The agent's write. */
  write(keys: Keys, value: Value): Undo {
    return this.#commitData(keys, value, () => this.data.write(keys, value));
  }

  /** The person's write. */
  edit(keys: Keys, value: Value, typed: boolean): void {
    this.#commitData(keys, value, () => this.data.edit(keys, value, typed));
  }

  /** Continues a surface that was deleted only to be built again. */
  succeed(previous: Surface): void {
    this.lineage = previous.lineage;
    this.data.inherit(previous.data);
  }

  #checkSize(): void {
    if (this.root) checkElementCount(this.records, this.root.id, this.data.peek(), this.limits);
  }

  #commitData(keys: Keys, value: Value, write: () => Undo): Undo {
    const hasTemplates = this.root && this.records.vertex(this.root.id)!.hasTemplates;
    // One plain value in the place of another adds no row.
    const mayGrow =
      hasTemplates && (isContainer(value) || valueAt(this.data.peek(), keys) === undefined);
    return this.#commit(() => void (mayGrow && this.#checkSize()), write());
  }

  #commit(check: () => void, undo: Undo): Undo {
    try {
      check();
    } catch (fault) {
      undo();
      throw fault;
    }
    this.changed();
    return () => {
      undo();
      this.changed();
    };
  }

  #read(record: Json, tolerate: Tolerate): Plan | undefined {
    if (!isObject(record))
      return void tolerate(
        invalid('', `A component must be an object, not ${withArticle(typeOf(record))}.`),
      );
    const {id} = record;
    if (typeof id !== 'string')
      return void tolerate(
        id === undefined ? missingKey('', 'A component', 'id') : wrongType('/id', 'a string', id),
      );
    // Streaming agents send most records again with each chunk.
    const current = this.records.get(id);
    if (current && equal(current.source, record)) return current;
    const shown = this.previewed?.get(id);
    if (shown && equal(shown.source, record)) return shown;
    if (!isDeeperThan(record, this.limits.nesting + 1)) return readRecord(record, this, tolerate);
    tolerate(overLimit(this.limits, 'nesting', `The props of ${quote(id)} are nested too deeply`));
    return placeholderPlan(id, {
      id,
      component: typeof record.component === 'string' ? record.component : '',
    });
  }

  #tooManyRecords(): Fault {
    return overLimit(
      this.limits,
      'records',
      'The surface would have too many components',
      '/components',
    );
  }
}
