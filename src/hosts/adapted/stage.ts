import {shadowHostOf} from '../../elements/shadow-host.js';
import type {Island} from './island.js';

/** Marks an element that a framework renders islands for, also before it has been hydrated. */
export const STAGE_ATTRIBUTE = 'data-a2ui-host';

/** The style of an element that holds a stage or an island, and must not change the layout. */
export const NO_BOX = {display: 'contents'};

/** The islands that must be children of one element. */
export interface IslandGroup<Component> {
  readonly key: string;
  /** Undefined for the stage's own element. Any other needs a portal. */
  readonly parent: Element | undefined;
  readonly islands: readonly Island<Component>[];
}

const stages = new WeakMap<Element, Stage<unknown>>();
/** By marked element, what to call once its framework has taken it over. */
const waiting = new WeakMap<Element, (() => void)[]>();
let groupCount = 0;

/** The nearest element at or around `start` that `framework` renders islands for. */
export function findStageElement(start: Element, framework: string): Element | undefined {
  const host = shadowHostOf(start);
  const found = start.closest(`[${STAGE_ATTRIBUTE}=${framework}]`);
  return found ?? (host && findStageElement(host, framework));
}

/** A place in an app's own tree, and the islands that are to be rendered there. */
export class Stage<Component> {
  readonly #byParent = new Map<Element, {key: string; islands: Set<Island<Component>>}>();
  readonly #listeners = new Set<() => void>();
  #element: Element | undefined;
  #groups: readonly IslandGroup<Component>[] | undefined;

  /** The stage of a marked element. If it has none yet, `retry` is called when it gets one. */
  static of<Component>(element: Element, retry: () => void): Stage<Component> | undefined {
    const stage = stages.get(element) as Stage<Component> | undefined;
    if (stage) return stage;
    const retries = waiting.get(element) ?? [];
    retries.push(retry);
    waiting.set(element, retries);
    return undefined;
  }

  attach(element: Element): void {
    this.#element = element;
    stages.set(element, this as Stage<unknown>);
    for (const retry of waiting.get(element) ?? []) retry();
    waiting.delete(element);
  }

  /** Shows an island inside `parent`, until the result is called. */
  add(island: Island<Component>, parent: Element): () => void {
    const group = this.#byParent.get(parent) ?? {key: String(++groupCount), islands: new Set()};
    this.#byParent.set(parent, group);
    group.islands.add(island);
    this.#notify();
    return () => {
      group.islands.delete(island);
      if (!group.islands.size) this.#byParent.delete(parent);
      this.#notify();
    };
  }

  readonly getGroups = (): readonly IslandGroup<Component>[] => {
    this.#groups ??= [...this.#byParent].map(([parent, {key, islands}]) => ({
      key,
      parent: parent === this.#element ? undefined : parent,
      islands: [...islands],
    }));
    return this.#groups;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Whoever has not read the groups since the last change needs no second call. */
  #notify(): void {
    if (!this.#groups) return;
    this.#groups = undefined;
    for (const listener of this.#listeners) listener();
  }
}
