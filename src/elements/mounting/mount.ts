import {A2uiPlaceholder} from '../../../components/basic/placeholder/placeholder.js';
import {HAS_ROWS, OUTSIDE_WINDOW} from '../../../components/base/row-marks.js';
import {type ComponentElement, emit} from '../../../components/contract.js';
import type {ElementMapping} from '../../catalog/element-mapping.js';
import {boundKeys} from '../../engine/interaction/editing.js';
import {computedOffer} from '../../engine/records/computed-offer.js';
import {NONE, propOf, traitsOf} from '../../engine/records/plan.js';
import type {TreeNode} from '../../engine/tree/node.js';
import {RowGroup} from '../../engine/tree/row-group.js';
import type {Tree} from '../../engine/tree/tree.js';
import {toStrings, toText} from '../../util/coerce.js';
import {arrange} from '../../util/dom/arrange.js';
import {flatParentOf} from '../../util/dom/flat-tree.js';
import {clone, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {
  applyState,
  type ElementState,
  hasState,
  stateOf,
  type StateTarget,
} from './element-state.js';
import {ElementType, takesPropsAsOne} from './element-type.js';
import {useOwnStyles} from './host-styles.js';
import {MappedContent} from './mapped-content.js';
import {ElementOutlet} from './page/element-outlet.js';
import {Outlet} from './page/outlet.js';
import type {PageChild} from './page/page-child.js';

export type MountedNode = TreeNode<Mount>;

const PLACEHOLDER: ElementMapping = {element: A2uiPlaceholder, isBuiltIn: true};
/** An element in a slot that does not exist is not shown, but stays connected with its state. */
const NO_SLOT = 'a2ui-away';
/** A key on the element, because thousands of entries in a WeakMap slow garbage collection. */
const MOUNT = Symbol('mount');
/** A mapped event belongs to the nearest element that maps it. */
const claimedEvents = new WeakSet<Event>();

let pageChildCount = 0;

type EnterRoot = (root: ShadowRoot, child: MountedNode) => () => void;
type MaybeMounted = EventTarget & {[MOUNT]?: Mount};

export const mountOf = (target: MaybeMounted): Mount | undefined => target[MOUNT];

/** Reads a key that the agent chose, so only an own one counts. */
function ownEntry<Entry>(table: Record<string, Entry> | undefined, key: string): Entry | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The mount of the component that `element` is, or is somewhere inside. */
export function mountAround(element: Element): Mount | undefined {
  let outer: Element | null = element;
  while (outer && !mountOf(outer)) outer = flatParentOf(outer);
  return outer ? mountOf(outer) : undefined;
}

/** One node's element, and how the element contract and a mapping apply to it. */
export class Mount implements StateTarget {
  readonly node: MountedNode;
  readonly tree: Tree<Mount>;
  readonly type: ElementType;
  readonly element: ComponentElement & MaybeMounted;
  /** What stands in its parent: the element, or its outlet if it lives in the page's own tree. */
  readonly box: HTMLElement & MaybeMounted;
  /** It is on the list of elements to wait for. */
  isAwaited = false;
  /** Its children are the rows of a template. */
  hasRows = false;
  #children: readonly Element[] = NONE;
  #slot = '';
  /** Tells it from its siblings, if its parent lives in the page's own tree. */
  #key: string | undefined;
  #rowOutside: Element | undefined;
  #mappedContent: MappedContent | undefined;
  /** The state last applied. Most elements never have any. */
  #state: ElementState | undefined;

  constructor(node: MountedNode, tree: Tree<Mount>) {
    const mapping = node.placeholder ? undefined : node.plan?.entry?.mapping;
    this.node = node;
    this.tree = tree;
    this.type = ElementType.of(mapping ?? PLACEHOLDER);
    this.element = this.type.create();
    this.element[MOUNT] = this;
    const needsOutlet = mapping?.pageStyles === true && !(this.element instanceof Outlet);
    this.box = needsOutlet ? ElementOutlet.of(this.element) : this.element;
    this.box[MOUNT] = this;
    if (!mapping) this.set('type', node.plan?.type);
    for (const type of this.type.mappedEvents) this.element.addEventListener(type, this);
  }

  /** Turns a mapped event into those of the contract. */
  handleEvent(event: Event): void {
    if (claimedEvents.has(event)) return;
    claimedEvents.add(event);
    const {element} = this;
    const {inputs, actions} = this.type.mapping;
    const values = Object.entries(inputs?.[event.type] ?? {}).map(([prop, read]) => [
      prop,
      typeof read === 'string'
        ? Reflect.get(element, read)
        : read(element as never, event as never),
    ]);
    if (values.length) emit(element, 'a2ui-input', Object.fromEntries(values));
    const prop = actions?.[event.type];
    if (prop) emit(element, 'a2ui-activate', {prop});
  }

  /** Gives the element a prop, or a piece of state, wherever its mapping says that it goes. */
  set(name: string, given: unknown): void {
    const {element, type} = this;
    const value = type.isBuiltIn ? given : clone(given);
    const slot = ownEntry(type.mapping.text, name);
    const target = ownEntry(type.mapping.props, name) ?? name;
    const makeElements = ownEntry(type.mapping.childElements, name);
    if (makeElements) {
      this.#content.showElements(name, value === undefined ? [] : makeElements(value as never));
      this.#setValueAgain();
    } else if (slot !== undefined) {
      this.#content.showText(name, slot, toText(value as Value));
    } else if (typeof target === 'string') {
      type.assign(element, target, value);
    } else {
      for (const [property, mapped] of Object.entries(target(value as never))) {
        type.assign(element, property, mapped);
      }
    }
  }

  offer(name: string, value: unknown): boolean {
    const {props, text} = this.type.mapping;
    const isShownAsText = text?.[name] !== undefined;
    const {element} = this;
    const hasPlace = takesPropsAsOne(element) ? element.takesState(name) : name in element;
    if (!isShownAsText && props?.[name] === undefined && !hasPlace) return false;
    this.set(name, isShownAsText && Array.isArray(value) ? value.join(' ') : value);
    return true;
  }

  /** A select drops a value for which it had no option yet. */
  #setValueAgain(): void {
    const name = traitsOf(this.node.plan)?.value;
    const value = this.node.valueOfProp(name);
    const isMadeIntoElements = ownEntry(this.type.mapping.childElements, name ?? '');
    if (name && value !== undefined && !isMadeIntoElements) this.set(name, value);
  }

  /** Undefined if its value is not bound. */
  #agentValue(): {value: Value} | undefined {
    const keys = boundKeys(this.node, traitsOf(this.node.plan)?.value ?? '');
    return keys && {value: valueAt(this.tree.surface.data.given, keys)};
  }

  /** A date input writes its edits in the zone of the agent's value, which a draft may have lost. */
  #offerAgentValue(): void {
    const given = this.#agentValue();
    if (given) this.offer('agentValue', toText(given.value));
  }

  /** A choice that is made over a draft cannot tell which of its values the person picked. */
  #offerAgentChoices(): void {
    const given = this.#agentValue();
    const {plan, scope} = this.node;
    if (!given || !plan) return;
    const {state, surface} = this.tree;
    const choices = toStrings(given.value);
    const mayHaveGone = choices.length > 0 && surface.data.hasEdits;
    const atFirst = mayHaveGone
      ? computedOffer({plan, scope}, state.newEvaluator({root: surface.data.given}))
      : [];
    const toKeep = choices.filter((choice) => !atFirst.includes(choice));
    this.offer('agentChoices', toKeep);
  }

  #offerHasBoundOptions(): void {
    const {plan} = this.node;
    const kind = propOf(plan, traitsOf(plan)?.options)?.expression.kind;
    this.offer('hasBoundOptions', kind === 'binding' || kind === 'call');
  }

  setState(isSurfaceDisabled: boolean): void {
    if ('agentValue' in this.element) this.#offerAgentValue();
    if ('agentChoices' in this.element) this.#offerAgentChoices();
    if ('hasBoundOptions' in this.element) this.#offerHasBoundOptions();
    const previous = this.#state;
    if (!previous && !isSurfaceDisabled && !hasState(this.node)) return;
    const state = stateOf(this.node, {isSurfaceDisabled, locale: this.tree.state.locale});
    this.#state = state;
    applyState(this, state, previous);
    // A parent may lay its children out in another way once one has a weight.
    if (state.weight !== previous?.weight) this.tree.state.changes.rearrange(this.node.parent);
  }

  arrange(enter: EnterRoot): void {
    this.#markRows();
    if ('hiddenSlots' in this.element) this.offer('hiddenSlots', this.#hiddenSlots());
    if (this.box instanceof Outlet) this.box.setChildren(this.#pageChildren(enter));
    else this.#arrangeInside();
  }

  /** The slot of its element that a child shows in. */
  slotOf(child: MountedNode): string {
    if (!(this.box instanceof Outlet)) return child.view?.box.slot ?? '';
    return this.#slotFor(this.node.groups.find(({nodes}) => nodes.includes(child))?.slot ?? '');
  }

  #arrangeInside(): void {
    const wanted: HTMLElement[] = [];
    for (const group of this.node.groups) {
      const slot = this.#slotFor(group.slot);
      for (const child of group.nodes) {
        if (!child.view) continue;
        child.view.#moveToSlot(group.isAway?.(child) ? NO_SLOT : slot);
        wanted.push(child.view.box);
      }
    }
    if (!this.type.isBuiltIn) wanted.forEach(useOwnStyles);
    this.element.willArrange?.(wanted);
    arrange(this.element, this.#children, wanted);
    // A copy has no spare capacity, which would add up over thousands of rows.
    this.#children = wanted.slice();
  }

  #pageChildren(enter: EnterRoot): PageChild[] {
    return this.node.groups.flatMap((group) =>
      group.nodes.flatMap((child) => {
        const {view} = child;
        if (!view || group.isAway?.(child)) return [];
        view.#key ??= String(++pageChildCount);
        const slot = this.#slotFor(group.slot);
        return {key: view.#key, slot, element: view.box, enter: (root) => enter(root, child)};
      }),
    );
  }

  /** Takes back what its parent may have given it. */
  leaveParent(): void {
    const {box} = this;
    if (box.role === 'listitem') box.role = null;
    box.removeAttribute('slot');
    this.#slot = '';
  }

  /** Tells styles and lists which children are rows, and which of them is outside the window. */
  #markRows(): void {
    const hasRows = this.node.groups.some((group) => group instanceof RowGroup);
    if (hasRows !== this.hasRows) this.element.toggleAttribute(HAS_ROWS, hasRows);
    this.hasRows = hasRows;
    if (!hasRows) return;
    this.#rowOutside?.removeAttribute(OUTSIDE_WINDOW);
    this.#rowOutside = undefined;
    for (const group of this.node.groups) {
      if (!(group instanceof RowGroup)) continue;
      const row = group.focusedOutsideWindow;
      if (!row?.view) continue;
      const {box} = row.view;
      box.setAttribute(OUTSIDE_WINDOW, String(group.positionOf(row.scope.index)));
      this.#rowOutside = box;
    }
  }

  #hiddenSlots(): string[] {
    return this.node.groups
      .filter(({nodes}) => nodes.length === 1 && nodes[0].isHidden)
      .map(({slot}) => this.#slotFor(slot));
  }

  #slotFor(groupSlot: string): string {
    const {slots} = this.type.mapping;
    const mapped = groupSlot ? ownEntry(slots, groupSlot) : (slots?.child ?? slots?.children);
    return mapped ?? groupSlot;
  }

  /** It compares with what it last set, since a parent may have chosen another slot since. */
  #moveToSlot(slot: string): void {
    if (slot === this.#slot) return;
    this.#slot = slot;
    this.box.slot = slot;
  }

  get #content(): MappedContent {
    this.#mappedContent ??= new MappedContent(this.element);
    return this.#mappedContent;
  }
}
