import {type Accessibility, type ComponentElement, emit} from '../../../components/contract.js';
import {A2uiPlaceholder} from '../../../components/basic/placeholder/placeholder.js';
import {arrange} from '../../util/dom/arrange.js';
import {setAttribute, setName} from '../../util/dom/write-dom.js';
import type {Failure} from '../../engine/records/checks.js';
import {isButton, NONE} from '../../engine/records/plan.js';
import type {TreeNode} from '../../engine/tree/node.js';
import type {Tree} from '../../engine/tree/tree.js';
import {toText} from '../../util/coerce.js';
import {clone, getOwn, type Value} from '../../util/json.js';
import {ElementType} from './element-type.js';
import {useOwnStyles} from './host-styles.js';

export type MountedNode = TreeNode<Mount>;

const PLACEHOLDER = {element: A2uiPlaceholder};
/** An element in a slot that does not exist is not shown, but stays connected and keeps its state. */
const NO_SLOT = 'a2ui-away';
/** A key on the element, because thousands of entries in a WeakMap slow each garbage collection. */
const MOUNT = Symbol();
/** A mapped event belongs to the nearest element that maps it. */
const claimedEvents = new WeakSet<Event>();

export const mountOf = (target: EventTarget): Mount | undefined =>
  (target as {[MOUNT]?: Mount})[MOUNT];

/** One node's element, and how the element contract and a mapping apply to it. */
export class Mount {
  readonly node: MountedNode;
  readonly tree: Tree<Mount>;
  readonly type: ElementType;
  readonly element: ComponentElement;
  /** It is on its view's list of elements to wait for. */
  isAwaited = false;
  #children: readonly Element[] = NONE;
  #slot = '';
  /** The holders of props that a mapping shows as slotted text. */
  #texts: Map<string, Element> | undefined;
  /** The state last applied. Most elements never have any. */
  #state:
    | {
        weight?: number;
        accessibility?: Value;
        failures: readonly Failure[];
        disabled?: boolean;
        busy?: boolean;
        rowCount?: number;
      }
    | undefined;

  constructor(node: MountedNode, tree: Tree<Mount>) {
    this.node = node;
    this.tree = tree;
    this.type = ElementType.of(node.standIn ? PLACEHOLDER : node.plan!.entry!.implementation!);
    this.element = this.type.create();
    (this.element as {[MOUNT]?: Mount})[MOUNT] = this;
    if (node.standIn) this.set('type', node.plan!.type);
    const {inputs, actions} = this.type.mapping;
    if (inputs ?? actions)
      for (const name of Object.keys({...inputs, ...actions}))
        this.element.addEventListener(name, this);
  }

  /** Turns a mapped event into those of the contract. */
  handleEvent(event: Event): void {
    if (claimedEvents.has(event)) return;
    claimedEvents.add(event);
    const {
      element,
      type: {
        mapping: {inputs, actions},
      },
    } = this;
    const readers = Object.entries(inputs?.[event.type] ?? {});
    const values = readers.map(([prop, read]) => [
      prop,
      typeof read === 'string'
        ? Reflect.get(element, read)
        : read(element as never, event as never),
    ]);
    if (values.length)
      emit(element, 'a2ui-input', Object.fromEntries(values) as Record<string, unknown>);
    if (actions?.[event.type]) emit(element, 'a2ui-activate', {prop: actions[event.type]});
  }

  set(name: string, given: unknown): void {
    const {element, type} = this;
    const {props, text} = type.mapping;
    const value = typeof given === 'object' && !type.isBuiltIn ? clone(given) : given;
    if (text && Object.hasOwn(text, name))
      return this.#showText(name, text[name], toText(value as Value));
    const target = props && Object.hasOwn(props, name) ? props[name] : name;
    if (typeof target === 'string') type.assign(element, target, value);
    else
      for (const [property, mapped] of Object.entries(target(value as never)))
        type.assign(element, property, mapped);
  }

  setState(isSurfaceDisabled: boolean): void {
    const {node} = this;
    const plan = node.plan!;
    const {weight} = plan;
    const {accessibility, rowCount} = node;
    const failures = node.isTouched ? node.failures : NONE;
    const isBlocked =
      isSurfaceDisabled ||
      (node.failures.length > 0 && isButton(plan) && node.failures.some(({isError}) => isError));
    if (
      !this.#state &&
      weight === undefined &&
      !accessibility &&
      !failures.length &&
      !isBlocked &&
      !node.isBusy &&
      !rowCount
    )
      return;

    // A component may also declare these two as props of its own.
    const own = (name: string): boolean =>
      node.values[plan.props.findIndex((prop) => prop.name === name)] === true;
    const previous = this.#state ?? {failures: NONE};
    const disabled = isBlocked || own('disabled');
    const busy = node.isBusy || own('busy');
    this.#state = {weight, accessibility, failures, disabled, busy, rowCount};
    if (weight !== previous.weight) this.#setWeight(weight);
    if (accessibility !== previous.accessibility) this.#setAccessibility(accessibility);
    if (failures !== previous.failures) {
      this.#offer(
        'validationMessages',
        failures.map(({message}) => message),
      );
      this.#offer(
        'invalid',
        failures.some(({isError}) => isError),
      );
    }
    if (disabled || previous.disabled) this.#offer('disabled', disabled);
    if (busy || previous.busy) this.#offer('busy', busy);
    if (rowCount !== previous.rowCount) this.#offer('rowCount', rowCount);
    if (rowCount) this.#offer('firstRow', node.firstRow);
  }

  arrange(): void {
    const {slots} = this.type.mapping;
    const wanted: HTMLElement[] = [];
    for (const group of this.node.groups) {
      const slot =
        (slots &&
          (group.slot
            ? (getOwn(slots, group.slot) as string | undefined)
            : (slots.child ?? slots.children))) ??
        group.slot;
      for (const child of group.nodes) {
        const {view} = child;
        if (!view) continue;
        const place = group.isAway?.(child) ? NO_SLOT : slot;
        if (view.#slot !== place) view.element.slot = view.#slot = place;
        wanted.push(view.element);
      }
    }
    if (!this.type.isBuiltIn) wanted.forEach(useOwnStyles);
    this.element.willArrange?.(wanted);
    arrange(this.element, this.#children, wanted);
    this.#children = wanted;
  }

  /** Takes back what its parent may have given it. */
  leaveParent(): void {
    const {element} = this;
    if (element.role === 'listitem') element.role = null;
    element.removeAttribute('slot');
    this.#slot = '';
  }

  /** Sets state on an element that has a place for it. */
  #offer(name: string, value: unknown): boolean {
    const {props, text} = this.type.mapping;
    const hasPlace =
      name in this.element || props?.[name] !== undefined || text?.[name] !== undefined;
    if (hasPlace)
      this.set(name, text?.[name] !== undefined && Array.isArray(value) ? value.join(' ') : value);
    return hasPlace;
  }

  #setWeight(weight: number | undefined): void {
    const {element} = this;
    element.style.flex = weight !== undefined && weight > 0 ? `${weight} 1 0%` : '';
    if (!element.style.length) element.removeAttribute('style');
    this.tree.rearrange(this.node.parent);
  }

  #setAccessibility(value: Value): void {
    const {element} = this;
    const {
      label,
      description,
      live,
      hidden = false,
    } = (value ?? {}) as Accessibility & {live?: string; hidden?: boolean};
    setAttribute(element, 'aria-live', live);
    setAttribute(element, 'aria-hidden', hidden && 'true');
    element.inert = hidden;
    if (this.#offer('accessibility', value && {label, description})) return;
    setName(element, label, description);
    // A name needs a role to be read out.
    if (label && !element.role && element.localName.includes('-')) element.role = 'group';
  }

  #showText(name: string, slot: string, text: string): void {
    let holder = this.#texts?.get(name);
    if (!holder) {
      (this.#texts ??= new Map()).set(name, (holder = document.createElement('span')));
      holder.slot = slot;
    }
    holder.textContent = text;
    // An empty holder would make the element think that the slot is in use.
    if (!text) holder.remove();
    else if (!holder.parentNode) this.element.prepend(holder);
  }
}
