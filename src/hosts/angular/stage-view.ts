import {type Injector, NgZone} from '@angular/core';
import type {Island} from '../adapted/island.js';
import {type IslandGroup, Stage, STAGE_ATTRIBUTE} from '../adapted/stage.js';
import {type AppComponent, IslandView} from './island-view.js';

type AngularIsland = Island<AppComponent>;

/** An island on the page. The app's components inside it are on stages of its own. */
interface Shown {
  readonly view: IslandView;
  readonly inner: readonly StageView[];
  unsubscribe(): void;
}

/** Keeps a component of the app's for each island of one stage. */
export class StageView {
  readonly #stage = new Stage<AppComponent>();
  readonly #element: Element;
  readonly #injector: Injector;
  readonly #shown = new Map<AngularIsland, Shown>();
  /** Those that are new, or were given something, since the last update. */
  readonly #changed = new Set<AngularIsland>();
  #groups = this.#stage.getGroups();
  #isScheduled = false;
  #isDestroyed = false;

  constructor(element: Element, injector: Injector) {
    this.#element = element;
    this.#injector = injector;
    element.setAttribute(STAGE_ATTRIBUTE, 'angular');
    this.#stage.subscribe(() => this.#schedule());
    this.#stage.attach(element);
  }

  /** Any component may read state of the app's that has changed. */
  checkAll(): void {
    for (const [island, {view, inner}] of this.#shown) {
      this.#guard(island, () => view.check());
      for (const stage of inner) stage.checkAll();
    }
  }

  destroy(): void {
    this.#isDestroyed = true;
    for (const island of this.#shown.keys()) this.#remove(island);
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      // With zone.js, a listener that is added outside the zone would never have a view checked.
      if (!this.#isDestroyed) this.#injector.get(NgZone).run(() => this.#update());
    });
  }

  #update(): void {
    const groups = this.#stage.getGroups();
    if (groups !== this.#groups) this.#follow(groups);
    for (const island of this.#changed) {
      this.#changed.delete(island);
      this.#guard(island, () => this.#shown.get(island)?.view.check());
    }
  }

  #follow(groups: readonly IslandGroup<AppComponent>[]): void {
    this.#groups = groups;
    const wanted = new Set(groups.flatMap(({islands}) => islands));
    for (const island of this.#shown.keys()) {
      if (!wanted.has(island)) this.#remove(island);
    }
    for (const {parent = this.#element, islands} of groups) {
      for (const island of islands) {
        if (this.#shown.get(island)?.view.element.parentNode === parent) continue;
        this.#remove(island);
        this.#guard(island, () => this.#add(island, parent));
      }
    }
  }

  #add(island: AngularIsland, parent: Element): void {
    const view = new IslandView(island, this.#injector);
    const unsubscribe = island.subscribe(() => {
      this.#changed.add(island);
      this.#schedule();
    });
    const inner = view.projection.boxes.map((box) => new StageView(box, view.ref.injector));
    this.#shown.set(island, {view, inner, unsubscribe});
    this.#changed.add(island);
    parent.append(view.element);
  }

  #remove(island: AngularIsland): void {
    const shown = this.#shown.get(island);
    if (!shown) return;
    this.#shown.delete(island);
    shown.unsubscribe();
    for (const stage of shown.inner) stage.destroy();
    this.#guard(island, () => shown.view.destroy());
  }

  #guard(island: AngularIsland, call: () => void): void {
    try {
      call();
    } catch (error) {
      island.fail(error);
    }
  }
}
