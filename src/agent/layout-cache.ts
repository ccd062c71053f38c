import type {Catalog} from '../catalog/catalog.js';
import {quote} from '../protocol/errors.js';
import {clone, isObject} from '../util/json.js';
import type {Message} from '../protocol/messages.js';
import {generateUi} from './generate.js';
import {
  layoutOf,
  layoutProblems,
  layoutRequest,
  type SurfaceValues,
  withValues,
} from './layout-rules.js';
import type {ModelOptions} from './model.js';
import {Mask} from './secrets/mask.js';
import {turnSecrets, withTurnSecrets} from './secrets/turn-secrets.js';
import {CheckedStore} from './store/checked-store.js';
import {DEFAULT_TTL, memoryStore, type Store, storeKey} from './store/store.js';

export interface LayoutCacheOptions extends Omit<ModelOptions, 'signal'> {
  /** A `Keyv`. By default, one in memory. */
  store?: Store;
  /** Milliseconds that a layout is kept. By default, a day. */
  ttl?: number;
  /** As for `generateUi`. */
  system?: string;
  /** As for `generateUi`. */
  tries?: number;
  /** Hears of a store that failed or did not answer. The request goes on without it. */
  onStoreError?(error: unknown): void;
}

export interface LayoutQuestion<Values extends SurfaceValues> {
  /** The kind of question, in words for the model. It is not the person's own question. */
  kind: string;
  catalog: Catalog;
  /** Made-up data of the right shape, the same on every request. */
  example: SurfaceValues;
  /** The real data, computed on every request. It reaches neither the model nor the store. */
  values(): Values | Promise<Values>;
}

export interface LayoutAnswer<Values> {
  /** The layout and the values. Empty if the model gave no valid layout: answer in words then. */
  messages: Message[];
  values: Values;
  /** `shared`: another request was asking for the same layout. */
  source: 'model' | 'cache' | 'shared';
  /** The calls that this request made. */
  modelCalls: number;
}

type Layout = Omit<LayoutAnswer<never>, 'values'>;

/** A question without its values, which is all that a layout may depend on. */
type LayoutTopic = Omit<LayoutQuestion<SurfaceValues>, 'values'>;

const STORE_TIMEOUT = 1000;

function checkExample(example: SurfaceValues | undefined): void {
  const models = Object.values(example ?? {});
  if (!models.length || !models.every(isObject)) {
    throw new TypeError('"example" must have an object of data for each surface id.');
  }
}

/** It is async so that a `values` that throws at once rejects, like one that fails later. */
async function computeValues<Values extends SurfaceValues>(
  question: LayoutQuestion<Values>,
): Promise<Values> {
  return question.values();
}

/** Only the outline is checked here. A stored layout is then validated like a new one. */
function isMessageList(stored: unknown): stored is Message[] {
  return Array.isArray(stored) && stored.every(isObject);
}

const digests = new WeakMap<Catalog, string>();

/** Stands for what a catalog offers, however a prompt words that. */
function digestOf(catalog: Catalog): string {
  const {id, documents, components} = catalog;
  const digest =
    digests.get(catalog) ?? storeKey('catalog', [id, documents, [...components.keys()]]);
  digests.set(catalog, digest);
  return digest;
}

/** A layout is shared, so an obscured value of the present turn is masked even in its key. */
function maskTopic({kind, catalog, example}: LayoutTopic): LayoutTopic {
  const mask = new Mask(turnSecrets());
  return {kind: mask.text(kind), catalog, example: mask.json(example) as SurfaceValues};
}

/**
 * One model call for each kind of question and catalog. All that the model is told is in the key,
 * and a request's values are not among it, so a layout cannot carry anything between requests.
 */
export class LayoutCache {
  readonly #options: LayoutCacheOptions;
  readonly #store: CheckedStore;
  /** The layouts that are being read or generated, by key. */
  readonly #pending = new Map<string, Promise<Layout>>();

  constructor(options: LayoutCacheOptions) {
    this.#options = options;
    const {store = memoryStore(), ttl = DEFAULT_TTL} = options;
    this.#store = new CheckedStore(store, {ttl, timeout: STORE_TIMEOUT});
  }

  async answer<Values extends SurfaceValues>(
    question: LayoutQuestion<Values>,
  ): Promise<LayoutAnswer<Values>> {
    checkExample(question.example);
    const ids = Object.keys(question.example);
    const topic = maskTopic(question);
    const [layout, values] = await Promise.all([
      withTurnSecrets([], () => this.#layoutFor(topic)),
      computeValues(question),
    ]);
    const missing = ids.find((id) => !isObject(values?.[id]));
    if (missing !== undefined) {
      throw new TypeError(`"values" gave no object for the surface ${quote(missing)}.`);
    }
    return {...layout, values, messages: withValues(clone(layout.messages), values)};
  }

  #keyOf({kind, catalog, example}: LayoutTopic): string {
    const {model, system} = this.#options;
    const modelName = typeof model === 'string' ? model : model.modelId;
    const identity = [modelName, system, digestOf(catalog), kind, example];
    return storeKey('a2ui-layout', identity);
  }

  /** Requests for the same layout at the same time share one search for it. */
  async #layoutFor(topic: LayoutTopic): Promise<Layout> {
    const key = this.#keyOf(topic);
    const pending = this.#pending.get(key);
    if (pending) {
      const {messages, source} = await pending;
      return {messages, source: source === 'model' ? 'shared' : source, modelCalls: 0};
    }
    // The caller may change its example while the model is answering.
    const {kind, catalog, example} = topic;
    const layout = this.#readOrGenerate(key, {kind, catalog, example: clone(example)});
    this.#pending.set(key, layout);
    try {
      return await layout;
    } finally {
      this.#pending.delete(key);
    }
  }

  async #readOrGenerate(key: string, {kind, catalog, example}: LayoutTopic): Promise<Layout> {
    const check = (messages: Message[]): string[] =>
      layoutProblems(layoutOf(messages), example, catalog);
    const stored = await this.#unlessDown(this.#store.get(key));
    if (isMessageList(stored) && !check(stored).length) {
      return {messages: layoutOf(stored), source: 'cache', modelCalls: 0};
    }
    const prompt = layoutRequest(kind, example);
    const generated = await generateUi({...this.#options, catalog, prompt, check, fallback: ''});
    const messages = layoutOf(generated.messages);
    if (!generated.fellBack) await this.#unlessDown(this.#store.set(key, messages));
    return {messages, source: 'model', modelCalls: generated.modelCalls};
  }

  /** A store that is down makes an answer slower, and never stops it. */
  async #unlessDown(work: Promise<unknown>): Promise<unknown> {
    try {
      return await work;
    } catch (error) {
      const onStoreError = this.#options.onStoreError ?? console.error;
      onStoreError(error);
      return undefined;
    }
  }
}
