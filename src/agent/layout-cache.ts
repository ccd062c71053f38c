import {setTimeout as delay} from 'node:timers/promises';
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
import {catalogPrompt} from './prompt/catalog-prompt.js';
import {memoryStore, type Store, storeKey} from './store.js';

export interface LayoutCacheOptions extends Omit<ModelOptions, 'signal'> {
  /** A `Keyv`. By default, one in memory. */
  store?: Store;
  /** Milliseconds that a layout is kept. By default, a day. */
  ttl?: number;
  system?: string;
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
  /** The real data. It is computed on every request, and reaches neither the model nor the store. */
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

const DAY = 24 * 60 * 60 * 1000;
const STORE_TIMEOUT = 1000;

/**
 * One model call for each kind of question and catalog. All that the model sees is part of the key, and a request's
 * values are not among it, so a layout cannot carry anything from one request to another.
 */
export class LayoutCache {
  readonly #options: LayoutCacheOptions;
  readonly #store: Store;
  readonly #pending = new Map<string, Promise<Layout>>();

  constructor(options: LayoutCacheOptions) {
    this.#options = options;
    this.#store = options.store ?? memoryStore();
  }

  async answer<Values extends SurfaceValues>(
    question: LayoutQuestion<Values>,
  ): Promise<LayoutAnswer<Values>> {
    const ids = Object.keys(question.example ?? {});
    if (!ids.length || !ids.every((id) => isObject(question.example[id])))
      throw new TypeError('"example" must have an object of data for each surface id.');
    const [layout, values] = await Promise.all([
      this.#shared(question),
      (async () => question.values())(),
    ]);
    const missing = ids.find((id) => !isObject(values?.[id]));
    if (missing !== undefined)
      throw new TypeError(`"values" gave no object for the surface ${quote(missing)}.`);
    return {...layout, values, messages: withValues(clone(layout.messages), values)};
  }

  async #shared({kind, catalog, example}: LayoutQuestion<SurfaceValues>): Promise<Layout> {
    const {model, system} = this.#options;
    const request = layoutRequest(kind, example);
    const key = storeKey(
      'a2ui-layout',
      typeof model === 'string' ? model : model.modelId,
      system,
      catalogPrompt(catalog),
      request,
    );
    const pending = this.#pending.get(key);
    if (pending)
      return pending.then(({messages, source}) => ({
        messages,
        source: source === 'model' ? 'shared' : source,
        modelCalls: 0,
      }));
    const layout = this.#obtain(key, request, catalog, clone(example)).finally(() =>
      this.#pending.delete(key),
    );
    this.#pending.set(key, layout);
    return layout;
  }

  async #obtain(
    key: string,
    prompt: string,
    catalog: Catalog,
    example: SurfaceValues,
  ): Promise<Layout> {
    const check = (messages: Message[]): string[] =>
      layoutProblems(layoutOf(messages), example, catalog);
    const stored = await this.#withStore(() => this.#store.get(key));
    if (
      Array.isArray(stored) &&
      stored.every(isObject) &&
      !check(stored as unknown as Message[]).length
    ) {
      return {messages: layoutOf(stored as unknown as Message[]), source: 'cache', modelCalls: 0};
    }
    const {messages, modelCalls, fellBack} = await generateUi({
      ...this.#options,
      catalog,
      prompt,
      check,
      fallback: '',
    });
    const layout = layoutOf(messages);
    if (!fellBack)
      await this.#withStore(() => this.#store.set(key, layout, this.#options.ttl ?? DAY));
    return {messages: layout, source: 'model', modelCalls};
  }

  /** A cache that is down makes an answer slower, and never stops it. */
  async #withStore(use: () => Promise<unknown>): Promise<unknown> {
    const timer = new AbortController();
    const tooSlow = delay(STORE_TIMEOUT, undefined, timer).then(() =>
      Promise.reject(new Error(`The store did not answer in ${STORE_TIMEOUT} ms.`)),
    );
    try {
      return await Promise.race([tooSlow, (async () => use())()]);
    } catch (error) {
      return void (this.#options.onStoreError ?? console.error)(error);
    } finally {
      timer.abort();
    }
  }
}
