import {
  type ComponentMirror,
  type ComponentRef,
  createComponent,
  EnvironmentInjector,
  type Injector,
  isSignal,
  type OutputRef,
  reflectComponentType,
  type Type,
} from '@angular/core';
import type {Island, IslandState} from '../adapted/island.js';
import {Projection} from './projection.js';

export type AppComponent = Type<object>;

/** Undefined for an input that is required, which throws until it has been set. */
function initialValueOf(member: unknown): unknown {
  try {
    return isSignal(member) ? member() : member;
  } catch {
    return undefined;
  }
}

/**
 * One of the app's components on a surface. Its view is not attached to the app's, but checked after
 * it, so that an error in its template cannot stop the check of any other.
 */
export class IslandView {
  readonly ref: ComponentRef<object>;
  readonly #island: Island<AppComponent>;
  readonly projection: Projection;
  /** By the name of each input, what it goes back to when its prop has no value. */
  readonly #initialValues = new Map<string, unknown>();
  #state: IslandState | undefined;

  constructor(island: Island<AppComponent>, injector: Injector) {
    const mirror = reflectComponentType(island.component)!;
    this.#island = island;
    this.projection = new Projection(mirror.ngContentSelectors);
    this.ref = createComponent(island.component, {
      environmentInjector: injector.get(EnvironmentInjector),
      elementInjector: injector,
      projectableNodes: this.projection.boxes.map((box) => [box]),
    });
    this.element.slot = island.slotName;
    for (const {propName, templateName} of mirror.inputs) {
      this.#initialValues.set(
        templateName,
        initialValueOf(Reflect.get(this.ref.instance, propName)),
      );
    }
    this.#listen(mirror);
  }

  get element(): HTMLElement {
    return this.ref.location.nativeElement as HTMLElement;
  }

  /** Gives it what has changed, and brings its DOM up to date. */
  check(): void {
    const state = this.#island.getState();
    const previous = this.#state;
    this.#state = state;
    if (state !== previous) this.#setInputs({...state.props, ...state.status});
    if (state.children !== previous?.children) this.projection.show(state.children);
    this.ref.changeDetectorRef.detectChanges();
    if (state !== previous) this.#island.didRender(state);
  }

  destroy(): void {
    this.element.remove();
    this.ref.destroy();
  }

  #setInputs(values: Record<string, unknown>): void {
    for (const [name, initial] of this.#initialValues) {
      if (Object.hasOwn(values, name)) this.ref.setInput(name, values[name] ?? initial);
    }
  }

  #listen({outputs}: ComponentMirror<object>): void {
    const {change, act, propNames, valueProp} = this.#island;
    const listeners = new Map([['action', act]]);
    // A component that has a model means something else by its `change`.
    const hasModel = outputs.some(({templateName}) => templateName === `${valueProp}Change`);
    if (!hasModel) listeners.set('change', change);
    for (const name of propNames) {
      listeners.set(`${name}Change`, (value) => change({[name]: value}));
    }

    for (const {propName, templateName} of outputs) {
      const listener = listeners.get(templateName);
      if (!listener) continue;
      const output = Reflect.get(this.ref.instance, propName) as OutputRef<unknown>;
      const subscription = output.subscribe(listener);
      this.ref.onDestroy(() => subscription.unsubscribe());
    }
  }
}
