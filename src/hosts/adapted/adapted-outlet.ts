import {emit} from '../../../components/contract.js';
import type {AdaptedComponent} from '../../catalog/element-mapping.js';
import {type PropsTaker, TAKES_PROPS_AS_ONE} from '../../elements/mounting/element-type.js';
import {mountOf} from '../../elements/mounting/mount.js';
import {Outlet} from '../../elements/mounting/page/outlet.js';
import type {PageChild} from '../../elements/mounting/page/page-child.js';
import type {Plan} from '../../engine/records/plan.js';
import {setAttribute} from '../../util/dom/write-dom.js';
import {ownPropsOf, readAction, readChange} from './answers.js';
import {focusInside, MessageNotes} from './content.js';
import type {Island, IslandState} from './island.js';
import {findStageElement, Stage} from './stage.js';

export type Framework = 'angular' | 'react' | 'vue';

/** What a surface tells an adapted component, beside the props of its record. */
export interface A2uiStatus {
  /** The surface is disabled, or this is a button whose own check fails. */
  disabled?: boolean;
  /** Its action is on the way to the agent. */
  busy?: boolean;
  /** Its action was answered, and would send the same values again. */
  sent?: boolean;
  /** Of failing checks. The surface shows them below a component that shows none of them. */
  validationMessages?: readonly string[];
  invalid?: boolean;
  /** A new object each time that a failing field in this slot must come into sight. */
  reveal?: {slot: string; row?: number};
  /** A new object each time that a field outside it holds back an action from inside it. */
  dismiss?: object;
}

const STATUS_NAMES = [
  'disabled',
  'busy',
  'sent',
  'validationMessages',
  'invalid',
  'reveal',
  'dismiss',
];
/** A framework acts on these itself. */
const RESERVED_NAMES = ['key', 'ref', 'dangerouslySetInnerHTML'];
const NO_STATE: IslandState = {props: {}, status: {}, children: []};

/** Stands in a surface for one of the app's own components, which its framework renders. */
abstract class AdaptedOutlet<Component> extends Outlet implements PropsTaker, Island<Component> {
  readonly [TAKES_PROPS_AS_ONE] = true as const;
  abstract readonly component: Component;
  protected abstract readonly framework: Framework;
  #state = NO_STATE;
  #rendered: IslandState | undefined;
  #listener: (() => void) | undefined;
  #place: {stage: Stage<Component>; parent: Element; leave(): void} | undefined;
  #notes: MessageNotes | undefined;
  readonly #waiting: (() => void)[] = [];

  get propNames(): string[] {
    return [...ownPropsOf(this.#plan).byName.keys()];
  }

  get valueProp(): string | undefined {
    return ownPropsOf(this.#plan).valueName;
  }

  get hasActions(): boolean {
    const shapes = Object.values(this.#plan?.entry?.definition().props ?? {});
    return this.#plan?.actions !== undefined || shapes.some(({type}) => type === 'action');
  }

  /** For the surface's own `updateComplete`. */
  get updateComplete(): Promise<void> | undefined {
    if (!this.#place || this.#rendered === this.#state) return undefined;
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  get disabled(): boolean {
    return this.#state.status.disabled === true;
  }

  readonly getState = (): IslandState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listener = listener;
    return () => {
      if (this.#listener === listener) this.#listener = undefined;
    };
  };

  readonly change = (given: unknown): void =>
    emit(this, 'a2ui-input', readChange(given, ownPropsOf(this.#plan)));

  readonly act = (given?: unknown): void => emit(this, 'a2ui-activate', readAction(given));

  takesState(name: string): boolean {
    return STATUS_NAMES.includes(name);
  }

  setProp(name: string, value: unknown): void {
    if (RESERVED_NAMES.includes(name)) return;
    const part = STATUS_NAMES.includes(name) ? 'status' : 'props';
    this.#update({[part]: {...this.#state[part], [name]: value}});
    if (name === 'busy') setAttribute(this, 'aria-busy', value === true && 'true');
  }

  setChildren(children: readonly PageChild[]): void {
    this.#update({children});
  }

  reveal(slot: string, row?: number): void {
    this.setProp('reveal', {slot, row});
  }

  dismiss(): void {
    this.setProp('dismiss', {});
  }

  override focus(options?: FocusOptions): void {
    focusInside(this, options);
  }

  didRender(state: IslandState): void {
    const {validationMessages, invalid} = state.status as A2uiStatus;
    if (validationMessages) {
      this.#notes ??= new MessageNotes(this);
      this.#notes.show(validationMessages, invalid === true);
    }
    this.#rendered = state;
    if (state === this.#state) this.#stopWaiting();
  }

  fail(error: unknown): void {
    // A framework must not be given new state while it renders.
    queueMicrotask(() => {
      const mount = mountOf(this);
      if (mount?.node.view === mount) mount?.tree.fail(mount.node, error);
      this.#stopWaiting();
    });
  }

  protected moveContentTo(parent: Element | undefined): void {
    const element = parent && findStageElement(parent, this.framework);
    const stage = element && Stage.of<Component>(element, () => this.followHosts());
    if (!this.isConnected) this.#stopWaiting();
    if (!element && this.isConnected) this.fail(this.#missingHostError());
    if (stage === this.#place?.stage && parent === this.#place?.parent) return;
    this.#place?.leave();
    this.#rendered = undefined;
    this.#place = stage && parent && {stage, parent, leave: stage.add(this, parent)};
  }

  get #plan(): Plan | undefined {
    return mountOf(this)?.node.plan;
  }

  #update(change: Partial<IslandState>): void {
    this.#state = {...this.#state, ...change};
    this.#listener?.();
  }

  #stopWaiting(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #missingHostError(): Error {
    return new Error(
      `only the app can render it. Use A2uiSurface from "a2ui-surface/${this.framework}" in ` +
        'place of the bare element, or put its A2uiHost around that.',
    );
  }
}

/** The entry for a catalog's `elements` that has `framework` render `component`. */
export function adapt<Component, Props>(
  framework: Framework,
  component: Component,
): AdaptedComponent<Props> {
  if (!component) throw new TypeError(`The ${framework} adapter needs a component.`);
  class ComponentOutlet extends AdaptedOutlet<Component> {
    static tag = `a2ui-${framework}-outlet`;
    readonly component = component;
    protected readonly framework = framework;
  }
  return {element: ComponentOutlet, pageStyles: true};
}
