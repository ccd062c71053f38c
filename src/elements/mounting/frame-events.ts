import {type ComponentEvents, emit} from '../../../components/contract.js';
import {hasChecks, isButton} from '../../engine/records/plan.js';
import {Interaction} from '../../engine/tree/interaction.js';
import type {Tree} from '../../engine/tree/tree.js';
import {type Mount, type MountedNode, mountOf} from './mount.js';
import {afterPointerPress} from './pointer-press.js';

const CONTRACT_EVENTS = ['a2ui-input', 'a2ui-activate', 'a2ui-range', 'a2ui-pending'];
const GESTURE_EVENTS = ['click', 'pointerup', 'keydown'];
const OBSERVED_EVENTS = ['focusin', 'focusout', 'compositionstart', 'compositionend'];
/** An element may raise its action a little after the click, for instance at the end of an animation. */
const GESTURE_LIFETIME_MS = 1000;
const NOT_SINGLE_LINE = /^(checkbox|radio|range|file|color|button|submit|reset|image)$/;

/** Hears all that happens inside one surface with one set of listeners, and hands it to the engine. */
export class FrameEvents {
  readonly #frame: HTMLElement;
  readonly #tree: Tree<Mount>;
  readonly #interaction: Interaction<Mount>;
  readonly #isDisabled: () => boolean;
  #gesture: {node: MountedNode; event: Event} | undefined;

  constructor(frame: HTMLElement, tree: Tree<Mount>, isDisabled: () => boolean) {
    this.#frame = frame;
    this.#tree = tree;
    this.#interaction = new Interaction(tree);
    this.#isDisabled = isDisabled;
    for (const type of [...CONTRACT_EVENTS, ...GESTURE_EVENTS, ...OBSERVED_EVENTS])
      frame.addEventListener(type, this, true);
    frame.addEventListener('keydown', (event) => this.#submitOnEnter(event));
  }

  handleEvent(event: Event): void {
    const node = this.#nearest(event);
    const {type} = event;
    if (!node) return;
    if (CONTRACT_EVENTS.includes(type)) {
      // Listening on the element itself stops the event there, and hears one that does not bubble.
      node.view!.element.addEventListener(type, this.#onContractEvent);
    } else if (GESTURE_EVENTS.includes(type)) {
      // A click that follows from a real key press stands in for it.
      if (event.isTrusted || this.#gesture?.event.eventPhase) this.#gesture = {node, event};
    } else if (type === 'focusin') {
      this.#tree.focused = node;
    } else if (type === 'focusout') {
      const next = (event as FocusEvent).relatedTarget as Node | null;
      if (hasChecks(node.plan!) && !node.view!.element.contains(next))
        afterPointerPress(this.#interaction.leave(node));
    } else {
      this.#interaction.compose(node, type === 'compositionstart');
    }
  }

  /** Elements of the frame's own tree, so not those of a surface that a component has inside it. */
  #nearest(event: Event): MountedNode | undefined {
    for (
      let element = event.target as Element | null;
      element && element !== this.#frame;
      element = element.parentElement
    ) {
      const mount = mountOf(element);
      if (mount) return mount.node.view === mount ? mount.node : undefined;
    }
    return undefined;
  }

  readonly #onContractEvent = (event: Event): void => {
    event.stopPropagation();
    const {node} = mountOf(event.currentTarget!)!;
    const detail: unknown = (event as CustomEvent).detail ?? {};
    const interaction = this.#interaction;
    if (event.type === 'a2ui-range') {
      const {start, end} = detail as ComponentEvents['a2ui-range'];
      interaction.setRange(node, start, end);
    } else if (event.type === 'a2ui-pending') {
      interaction.wait(node, (detail as ComponentEvents['a2ui-pending']).until);
    } else if (this.#isDisabled()) {
      if (event.type === 'a2ui-input') interaction.restore(node);
    } else if (event.type === 'a2ui-input') {
      this.#tree.guard(node, () =>
        interaction.input(node, detail as ComponentEvents['a2ui-input']),
      );
    } else {
      const gesture = this.#gesture;
      const isGesture =
        gesture !== undefined &&
        node.contains(gesture.node) &&
        performance.now() - gesture.event.timeStamp < GESTURE_LIFETIME_MS;
      // A click that is held back does nothing else either, such as opening the dialog of which it is the trigger.
      if (
        interaction.activate(
          node,
          detail as NonNullable<ComponentEvents['a2ui-activate']>,
          isGesture,
        ) &&
        isGesture
      )
        gesture.event.preventDefault();
    }
  };

  /** Enter in a single-line field presses the primary button, if exactly one can be pressed from there. */
  #submitOnEnter(event: KeyboardEvent): void {
    if (
      event.key !== 'Enter' ||
      event.isComposing ||
      event.repeat ||
      event.defaultPrevented ||
      this.#isDisabled()
    )
      return;
    const path = event.composedPath();
    const [field] = path;
    if (!(field instanceof HTMLInputElement) || NOT_SINGLE_LINE.test(field.type)) return;
    const dialog = path.find((target) => target instanceof HTMLDialogElement);
    const modal = dialog && mountOf((dialog.getRootNode() as ShadowRoot).host)?.node;
    const buttons: MountedNode[] = [];
    for (const top of modal
      ? (modal.groups.find(({slot}) => slot === 'content')?.nodes ?? [])
      : [this.#tree.root!]) {
      top.visit((node) => {
        const {plan, view} = node;
        if (
          plan?.record?.variant === 'primary' &&
          isButton(plan) &&
          view!.element.checkVisibility()
        )
          buttons.push(node);
      });
    }
    if (buttons.length !== 1) return;
    event.preventDefault();
    // A button that is disabled by this field's value would give no sign of why nothing happens.
    this.#interaction.touch(this.#nearest(event)!);
    const [button] = buttons;
    const {element} = button.view!;
    if (event.isTrusted) this.#gesture = {node: button, event};
    // An element that has a click of its own may do more than raise its action.
    if (element.click === HTMLElement.prototype.click) emit(element, 'a2ui-activate');
    else element.click();
  }
}
