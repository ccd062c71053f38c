import {type ComponentEvents, emit} from '../../../components/contract.js';
import {Actions} from '../../engine/interaction/actions.js';
import {CheckMessages} from '../../engine/interaction/check-messages.js';
import {Editing} from '../../engine/interaction/editing.js';
import {hasChecks} from '../../engine/records/plan.js';
import type {Tree} from '../../engine/tree/tree.js';
import {afterOtherListeners} from '../../util/dom/after-listeners.js';
import {boxesAround} from '../../util/dom/flat-tree.js';
import {holdFocus} from '../../util/dom/focus.js';
import {hasOpenPopup} from '../../util/dom/popup.js';
import {isSubmitKey} from '../../util/dom/submit-key.js';
import {fireAction} from '../events.js';
import {findDefaultButton} from './default-button.js';
import {DOUBLE_PRESS_MS, noteActionByClick} from './double-click.js';
import {type Mount, type MountedNode, mountOf} from './mount.js';
import {Outlet} from './page/outlet.js';
import {afterPointerPress} from './pointer-press.js';
import {SendNotices} from './send-notices.js';

type ContractEvent = keyof ComponentEvents;

/** A real click or key press, and the component that it was in. */
interface Gesture {
  readonly node: MountedNode;
  readonly event: Event;
}

interface ListenerOptions {
  /** The surface element, where actions fire. */
  readonly host: HTMLElement;
  readonly frame: HTMLElement;
  isDisabled(): boolean;
}

const CONTRACT_EVENTS: ContractEvent[] = [
  'a2ui-input',
  'a2ui-activate',
  'a2ui-range',
  'a2ui-check',
  'a2ui-pending',
];
const GESTURE_EVENTS = ['click', 'pointerup', 'keydown'];
const CAPTURED_EVENTS = [
  ...CONTRACT_EVENTS,
  ...GESTURE_EVENTS,
  'input',
  'focusin',
  'focusout',
  'compositionstart',
  'compositionend',
];
/** An element may raise its action a little after the click, such as after an animation. */
const GESTURE_LIFETIME_MS = 1000;

function detailOf<Type extends ContractEvent>(event: Event): NonNullable<ComponentEvents[Type]> {
  return (event as CustomEvent).detail ?? {};
}

/** The component of `tree` that an event is from. A component may hold a surface of its own. */
function nodeOf(event: Event, tree: Tree<Mount>): MountedNode | undefined {
  for (const target of event.composedPath()) {
    const mount = mountOf(target);
    // An element that has been replaced speaks for its node no longer.
    if (mount?.tree === tree) return mount.node.view === mount ? mount.node : undefined;
  }
  return undefined;
}

function isHeldOnButton(event: Event): boolean {
  const isHeld = event instanceof KeyboardEvent && event.repeat && event.key === 'Enter';
  return isHeld && event.composedPath()[0] instanceof HTMLButtonElement;
}

/** Hears all that happens inside one surface with one set of listeners, and tells the engine. */
export class SurfaceEventListener {
  readonly #tree: Tree<Mount>;
  readonly #editing: Editing<Mount>;
  readonly #messages: CheckMessages<Mount>;
  readonly #actions: Actions<Mount>;
  readonly #isDisabled: () => boolean;
  readonly #frame: HTMLElement;
  /** An event may pass several of the roots that it listens in. */
  readonly #heard = new WeakSet<Event>();
  #gesture: Gesture | undefined;
  /** The last real gesture or entry. */
  #lastUse: Gesture | undefined;
  /** The last key or pointer that was pressed was Enter. */
  #isByEnter = false;
  /** The element that had the focus at the last action, until the person takes it elsewhere. */
  #focusedAtAction: Element | undefined;
  /** The action that Enter last sent, until something is entered. */
  #sentByEnter: {node: MountedNode; time: number} | undefined;
  /** The click or key press that last raised an action. */
  #usedEvent: Event | undefined;

  constructor(tree: Tree<Mount>, {host, frame, isDisabled}: ListenerOptions) {
    const notices = new SendNotices({frame, isDisabled, locale: () => tree.state.locale});
    this.#tree = tree;
    this.#editing = new Editing(tree);
    this.#messages = new CheckMessages(tree);
    this.#actions = new Actions(tree, this.#messages, {
      announce: (action, messageId) => fireAction(host, action, messageId),
      showNotices: (shown) => notices.show(shown),
    });
    this.#isDisabled = isDisabled;
    this.#frame = frame;
    this.listenIn(frame);
  }

  /** The tree has changed, so buttons may have moved or gone. */
  flushed(): void {
    this.#actions.outbox.show();
    this.#actions.changes.resume();
    const focused = this.#focusedAtAction;
    if (!focused || focused.isConnected) return;
    this.#focusedAtAction = undefined;
    // The answer has taken away what had the focus.
    if (document.activeElement === document.body) holdFocus(this.#frame);
  }

  /**
   * Listens in the frame, or in the shadow root of an `<a2ui-child>`. Not every event gets from
   * there to the frame: a change of focus stays in its root, and an app may show that anywhere.
   */
  listenIn(root: EventTarget): void {
    for (const type of CAPTURED_EVENTS) root.addEventListener(type, this.#onEvent, {capture: true});
    root.addEventListener('keydown', this.#onKeyDown);
  }

  readonly #onEvent = (event: Event): void => {
    const node = this.#heard.has(event) ? undefined : nodeOf(event, this.#tree);
    if (!node) return;
    this.#heard.add(event);
    const {type} = event;
    if (GESTURE_EVENTS.includes(type)) this.#noteGesture(node, event);
    // Autofill extensions and test drivers act for the person, with `input` events of their own.
    else if (type === 'input') this.#lastUse = {node, event};
    else if (type === 'focusin') this.#onFocusIn(node);
    else if (type === 'focusout') this.#onFocusOut(node, event as FocusEvent);
    else if (type === 'compositionstart') this.#editing.startComposition(node);
    else if (type === 'compositionend') this.#editing.endComposition();
    // Listening on the element itself stops the event there, and hears one that does not bubble.
    else node.view?.element.addEventListener(type, this.#onContractEvent);
  };

  /** A component may answer a click on a menu that it shows outside the surface. */
  #noteGestureOutside(node: MountedNode): void {
    const {event} = window;
    const isUnheard = event?.isTrusted && event instanceof UIEvent && !this.#heard.has(event);
    if (isUnheard && GESTURE_EVENTS.includes(event.type)) this.#noteGesture(node, event);
  }

  #noteGesture(node: MountedNode, event: Event): void {
    if (event.type === 'keydown') this.#isByEnter = (event as KeyboardEvent).key === 'Enter';
    if (event.type === 'pointerup') this.#isByEnter = false;
    // A key that is held down would press whichever button has the focus, again and again.
    if (isHeldOnButton(event)) event.preventDefault();
    // A click that an element makes while it handles a real key press stands in for that.
    const isDuringGesture = this.#gesture && this.#gesture.event.eventPhase !== Event.NONE;
    if (event.isTrusted || isDuringGesture) this.#gesture = {node, event};
    if (event.isTrusted) this.#lastUse = {node, event};
  }

  #onFocusIn(node: MountedNode): void {
    this.#tree.state.focused = node;
    if (node.view?.element !== this.#focusedAtAction) this.#focusedAtAction = undefined;
  }

  #onFocusOut(node: MountedNode, event: FocusEvent): void {
    const {relatedTarget} = event;
    const [control] = event.composedPath();
    // An app's select may give the focus to a list that it shows at the end of the page.
    const isOpening = node.view?.box instanceof Outlet && hasOpenPopup(control);
    const around = relatedTarget instanceof Element ? boxesAround(relatedTarget) : [];
    const staysInside = around.some((box) => box === node.view?.box);
    const mayFail = hasChecks(node.plan) || node.view?.element.hasOwnFault;
    if (mayFail && !staysInside && !isOpening) afterPointerPress(this.#messages.leave(node));
  }

  readonly #onContractEvent = (event: Event): void => {
    event.stopPropagation();
    const node = event.currentTarget && mountOf(event.currentTarget)?.node;
    if (!node) return;
    if (node.view?.box instanceof Outlet) this.#noteGestureOutside(node);
    switch (event.type) {
      case 'a2ui-input':
        this.#onInput(node, detailOf<'a2ui-input'>(event));
        break;
      case 'a2ui-activate':
        this.#onActivate(node, detailOf<'a2ui-activate'>(event));
        break;
      case 'a2ui-range': {
        const {start, end} = detailOf<'a2ui-range'>(event);
        this.#tree.setRange(node, start, end);
        break;
      }
      case 'a2ui-check': {
        const {slot, onResult} = detailOf<'a2ui-check'>(event);
        onResult(this.#messages.checkSlot(node, slot));
        break;
      }
      case 'a2ui-pending':
        this.#actions.pendingValues.add(node, detailOf<'a2ui-pending'>(event).until);
        break;
    }
  };

  #onInput(node: MountedNode, values: ComponentEvents['a2ui-input']): void {
    this.#sentByEnter = undefined;
    if (this.#isDisabled()) {
      this.#editing.restore(node);
      return;
    }
    this.#tree.guard(node, () => {
      const change = this.#editing.input(node, values);
      if (change && this.#isPersonsDoing(node)) {
        this.#actions.changes.noteChange(node, {isAtOnce: !change.isGradual});
      }
    });
  }

  /** An element may also change its value by itself, as a Select does when its options go. */
  #isPersonsDoing(node: MountedNode): boolean {
    const use = this.#lastUse;
    const isRecent =
      use?.node === node && performance.now() - use.event.timeStamp < GESTURE_LIFETIME_MS;
    return isRecent || this.#actions.pendingValues.has(node);
  }

  #onActivate(
    node: MountedNode,
    {prop, item, isIncidental}: NonNullable<ComponentEvents['a2ui-activate']>,
  ): void {
    if (this.#isDisabled()) return;
    const time = performance.now();
    const gesture = this.#gesture;
    const isGesture =
      gesture !== undefined &&
      node.contains(gesture.node) &&
      time - gesture.event.timeStamp < GESTURE_LIFETIME_MS;
    const isEnter = isGesture && this.#isByEnter && !item;
    const last = this.#sentByEnter;
    if (isEnter && last?.node === node && time - last.time < DOUBLE_PRESS_MS) return;
    if (isGesture) {
      this.#usedEvent = gesture.event;
      this.#focusedAtAction = this.#tree.state.focused?.view?.element;
    }
    // Whatever opens a Modal is pressed again to open it again.
    isIncidental ??= node.view?.box.slot === 'trigger';
    const outcome = this.#actions.press({node, prop, item, isIncidental, isGesture, time});
    const isRepeatable = outcome === 'local' || outcome === 'heldBack';
    if (isGesture && !isRepeatable) noteActionByClick();
    if (isEnter && !isRepeatable && this.#actions.outbox.isAwaitingOutcome) {
      this.#sentByEnter = {node, time};
    }
    // A click that is held back does nothing else either, such as opening a dialog.
    if ((outcome === 'heldBack' || outcome === 'waiting') && isGesture) {
      gesture.event.preventDefault();
    }
  }

  readonly #onKeyDown = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || !isSubmitKey(event)) return;
    const field = nodeOf(event, this.#tree);
    const control = event.composedPath()[0] as HTMLInputElement;
    if (!field) return;
    if (!(field.view?.box instanceof Outlet)) {
      this.#submitOnEnter(event, field, control);
      return;
    }
    const hasOwnForm = control.form !== null && boxesAround(control.form).includes(field.view.box);
    // React hears a key at its root, and its component may yet take it, as a combobox does.
    if (!hasOwnForm) afterOtherListeners(event, () => this.#submitOnEnter(event, field, control));
  };

  #submitOnEnter(event: KeyboardEvent, field: MountedNode, control: Element): void {
    const {root} = this.#tree;
    if (!root || event.defaultPrevented || this.#isDisabled()) return;
    // A search box has raised its own action with this key press.
    if (event === this.#usedEvent) return;
    const button = findDefaultButton(control, root);
    const element = button?.view?.element;
    if (!button || !element) return;
    event.preventDefault();
    // A button that this field's value disables would give no sign of why nothing happens.
    this.#messages.show(field);
    if (event.isTrusted) this.#gesture = {node: button, event};
    // An element that has a click of its own may do more than raise its action.
    if (element.click === HTMLElement.prototype.click) emit(element, 'a2ui-activate');
    else element.click();
  }
}
