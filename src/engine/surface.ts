import type {Catalog} from '../catalog/catalog.js';
import type {Dialect, SurfaceSettings} from '../protocol/dialect.js';
import {type A2uiError, Fault, invalid, quote} from '../protocol/errors.js';
import {type Tolerate, wrongType} from '../protocol/fields.js';
import type {Limits} from '../protocol/limits.js';
import type {Reply} from '../protocol/messages.js';
import type {Syntax} from '../protocol/syntax.js';
import {isContainer, type Json, type JsonObject, type Value} from '../util/json.js';
import {type Keys, valueAt} from '../util/pointer.js';
import type {Agent, Channel, FaultCause} from './channel.js';
import {DataModel, type Undo} from './data/data-model.js';
import type {Edit} from './data/entry.js';
import {Forms} from './data/forms.js';
import type {WriteCause} from './data/typing-rules.js';
import type {EvaluationContext, RemoteFunctions} from './expressions/evaluator.js';
import {type TemplateParser, templateParser} from './expressions/expression-parser.js';
import type {EngineSettings} from './options.js';
import type {ReadContext} from './records/read-context.js';
import {checkElementCount} from './records/count-elements.js';
import {NONE, type Plan} from './records/plan.js';
import {RecordBatch, tooManyRecords} from './records/record-batch.js';
import {CycleFault, RecordGraph} from './records/record-graph.js';
import {Secrets} from './secrets.js';
import {Submissions} from './sending/submissions.js';
import type {SentSecrets} from './sent-secrets.js';
import {readTypedNote} from './typed-note.js';

export interface CoreListener {
  /** `channel` brought the input at fault. A fault that showed while drawing has none. */
  onError?(error: A2uiError, channel: Channel | undefined): void;
  onWarning?(warning: A2uiError, channel: Channel | undefined): void;
  onSurfaces?(): void;
  onMessage?(message: JsonObject): void;
  /** A message for this surface is about to be applied. The result is called once it has been. */
  willApply?(surfaceId: string, cause: WriteCause): (() => void) | undefined;
}

/** The engine, as its surfaces and the messages that change them see it. */
export interface SurfaceOwner {
  readonly settings: EngineSettings;
  readonly surfaces: ReadonlyMap<string, Surface>;
  readonly sentSecrets: SentSecrets;
  /** Puts a surface in, or takes one out. */
  setSurface(surfaceId: string, surface: Surface | undefined): void;
  /** Throws a `Fault` at `path` if the engine has no such catalog. */
  findCatalog(id: string, dialect: Dialect, path: string): Catalog;
  /** Tells the listeners of a fault, and then `agent`, if one is to blame. */
  report(error: A2uiError, cause?: FaultCause, agent?: Agent): void;
  /** Sends a function call or its result to `agent`, or without one to the listeners. */
  send(message: JsonObject, reply: Reply, agent: Agent | undefined): Promise<void>;
  subscribe(listener: CoreListener): () => void;
}

export interface SurfaceOptions {
  readonly owner: SurfaceOwner;
  readonly settings: SurfaceSettings;
  readonly catalog: Catalog | undefined;
  readonly dialect: Dialect;
  readonly channel?: Channel;
}

const MOST_CYCLES_BROKEN = 20;
const MOST_FAULTS_REMEMBERED = 100;

/** One surface's records and data. A change is whole or not at all, and can be taken back. */
export class Surface implements ReadContext, EvaluationContext {
  readonly owner: SurfaceOwner;
  readonly dialect: Dialect;
  readonly channel: Channel | undefined;
  readonly limits: Limits;
  readonly syntax: Syntax;
  readonly records: RecordGraph;
  readonly data: DataModel;
  readonly template: TemplateParser;
  settings: SurfaceSettings;
  catalog: Catalog | undefined;
  /** A surface that is rebuilt keeps this, so that its elements are kept too. */
  identity = {};
  submissions = new Submissions(this);
  secrets = new Secrets();
  remoteFunctions: RemoteFunctions | undefined;
  /** The faultless plans of a preview, which the complete message need not read again. */
  previewed: ReadonlyMap<string, Plan> | undefined;
  readonly #forms = new Forms(this);
  readonly #listeners = new Set<() => void>();
  readonly #reported = new Set<string>();

  constructor({owner, settings, catalog, dialect, channel}: SurfaceOptions) {
    this.owner = owner;
    this.settings = settings;
    this.catalog = catalog;
    this.dialect = dialect;
    this.channel = channel;
    this.limits = owner.settings.limits;
    this.syntax = dialect.syntax;
    this.records = new RecordGraph(this.limits);
    this.data = new DataModel(this.limits, this.#forms);
    this.template = templateParser(this.limits);
  }

  get id(): string {
    return this.settings.surfaceId;
  }

  get root(): Plan | undefined {
    const {rootId} = this.settings;
    return rootId === undefined ? undefined : this.records.get(rootId);
  }

  get catalogs(): readonly Catalog[] {
    return this.owner.settings.catalogs;
  }

  get timeZone(): string | undefined {
    return this.owner.settings.timeZone;
  }

  /** The agent that may change it, and that hears of its actions. */
  get agent(): Agent | undefined {
    return this.channel?.agent;
  }

  /** Keeps Vue from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Surface';
  }

  catalogFor(id: Value, path: string): Catalog {
    if (typeof id === 'string') return this.owner.findCatalog(id, this.dialect, path);
    if (id !== undefined) throw wrongType(path, 'a string', id);
    if (this.catalog) return this.catalog;
    throw invalid(
      path,
      'The surface has no default catalog, so each component and call must name its own.',
    );
  }

  /** A reply, as this surface's version spells it. */
  spell(reply: Reply): JsonObject {
    return this.dialect.writeReply(reply, this.settings.version);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }

  reportOnce(componentId: string, {code, message}: Fault): void {
    // A limit is the whole surface's, whichever component meets it.
    const key = code === 'LIMIT_EXCEEDED' ? message : `${componentId} ${message}`;
    if (this.#reported.has(key) || this.#reported.size >= MOST_FAULTS_REMEMBERED) return;
    this.#reported.add(key);
    const located = `In component ${quote(componentId)}: ${message}`;
    // Even the fact of a fault can tell the agent something of what was typed.
    const agent = this.data.hasEdits ? undefined : this.agent;
    this.owner.report({code, surfaceId: this.id, path: '', message: located}, {}, agent);
  }

  /** Validates all of the records, and then applies them. */
  setRecords(records: readonly Json[], tolerate: Tolerate): Undo {
    const batch = new RecordBatch(records, this, tolerate);
    this.previewed = undefined;
    for (let broken = 0; ; broken++) {
      try {
        return this.setPlans(batch.plans);
      } catch (fault) {
        if (!(fault instanceof CycleFault) || broken === MOST_CYCLES_BROKEN) throw fault;
        batch.breakCycle(fault);
      }
    }
  }

  /** Puts plans in, or takes out those given as undefined. */
  setPlans(plans: ReadonlyMap<string, Plan | undefined>): Undo {
    const {records, limits} = this;
    const replaced: {id: string; previous: Plan | undefined}[] = [];
    let mayHaveGrown = false;
    let changesForms = false;
    plans.forEach((plan, id) => {
      const previous = records.get(id);
      if (previous === plan) return;
      replaced.push({id, previous});
      if (records.set(id, plan)) mayHaveGrown = true;
      changesForms ||= Forms.dependOn(previous) || Forms.dependOn(plan);
    });
    const undoReview = changesForms ? this.#reviewForms() : undefined;
    const undo = (): void => {
      for (const {id, previous} of replaced) records.set(id, previous);
      records.measure();
      undoReview?.();
    };
    return this.#commit(undo, () => {
      if (records.size > limits.records) throw tooManyRecords(limits);
      records.measure();
      if (mayHaveGrown) this.#checkSize();
    });
  }

  /** Changes the root or the theme. */
  configure(settings: SurfaceSettings): Undo {
    const previous = this.settings;
    this.settings = settings;
    const undo = (): void => {
      this.settings = previous;
    };
    return this.#commit(undo, () => this.#checkSize());
  }

  /** The agent's write. */
  write(keys: Keys, value: Value, cause?: WriteCause): Undo {
    const typed = keys.length ? NONE : readTypedNote(this.data.given, value);
    const undo = this.#commitData(keys, value, () => this.data.write(keys, value, cause));
    if (typed.length) this.data.restoreEdits(typed);
    return undo;
  }

  /** The person's write. */
  edit(edit: Edit): void {
    this.#commitData(edit.keys, edit.value, () => this.data.edit(edit));
    this.submissions.noteEdit(edit.keys);
  }

  /** Takes the elements and the unsent edits of a surface that was deleted only to be rebuilt. */
  takeOver(previous: Surface, cause: WriteCause): void {
    this.identity = previous.identity;
    this.inherit(previous, cause);
  }

  /** Takes what the person has entered and sent in a surface that this one replaces. */
  inherit(previous: Surface, cause: WriteCause): void {
    this.data.inherit(previous.data, cause);
    this.secrets = previous.secrets;
    this.submissions = previous.submissions;
    this.submissions.moveTo(this);
  }

  /** Actions that send other literals now may be about another record. */
  #reviewForms(): Undo {
    this.#forms.forget();
    const undo = this.data.review();
    return () => {
      this.#forms.forget();
      undo();
    };
  }

  #checkSize(): void {
    if (this.root) checkElementCount(this, this.data.peek(), this.limits);
  }

  #commitData(keys: Keys, value: Value, write: () => Undo): Undo {
    const {root} = this;
    const hasTemplates = root && this.records.vertex(root.id)?.hasTemplates;
    // One plain value in the place of another adds no row.
    const mayAddRows =
      hasTemplates && (isContainer(value) || valueAt(this.data.peek(), keys) === undefined);
    return this.#commit(write(), () => {
      if (mayAddRows) this.#checkSize();
    });
  }

  /** Keeps a change that has just been made, unless `check` throws. */
  #commit(undo: Undo, check: () => void): Undo {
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
}
