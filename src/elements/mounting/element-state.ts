import type {Accessibility} from '../../../components/contract.js';
import {type Failure, hasError} from '../../engine/records/checks.js';
import {NONE} from '../../engine/records/plan.js';
import type {ButtonState, TreeNode} from '../../engine/tree/node.js';
import {setAttribute, setName} from '../../util/dom/write-dom.js';
import {failureMessages} from '../../engine/interaction/failure-message.js';

/** A record's `accessibility`, with the keys that only 1.0 has. */
interface ResolvedAccessibility extends Accessibility {
  readonly live?: string;
  readonly hidden?: boolean;
}

/** What a surface sets on an element, beside the props of its record. */
export interface ElementState {
  readonly weight?: number;
  readonly accessibility?: ResolvedAccessibility;
  /** The failing checks whose messages show. */
  readonly failures: readonly Failure[];
  /** The language of those messages. */
  readonly locale: string;
  readonly disabled?: boolean;
  readonly busy?: boolean;
  readonly sent?: boolean;
  readonly buttonStates: readonly ButtonState[];
  readonly rowCount?: number;
  readonly firstRow?: number;
}

export interface StateTarget {
  readonly element: HTMLElement;
  /** What its parent lays out. */
  readonly box: HTMLElement;
  /** Sets a piece of state, and returns false if the element has no place for it. */
  offer(name: string, value: unknown): boolean;
}

const NO_STATE: ElementState = {failures: NONE, locale: '', buttonStates: NONE};

/** Most nodes never have any state, and are spared the work of setting none. */
export function hasState<View>(node: TreeNode<View>): boolean {
  const {plan, accessibility, failures, buttonStates, rowCount} = node;
  const hasWeight = plan?.weight !== undefined;
  const hasMarks = buttonStates.length > 0 || failures.length > 0;
  return hasWeight || hasMarks || Boolean(accessibility ?? rowCount);
}

export function stateOf<View>(
  node: TreeNode<View>,
  {isSurfaceDisabled, locale}: {isSurfaceDisabled: boolean; locale: string},
): ElementState {
  const {plan, failures, buttonStates, rowCount, firstRow} = node;
  // The state of a button in one of its rows is not the whole element's.
  const own = buttonStates.filter(({item}) => !item.length).map(({state}) => state);
  const isBlocked = isSurfaceDisabled || (plan?.role === 'button' && hasError(failures));
  return {
    weight: plan?.weight,
    accessibility: node.accessibility as ResolvedAccessibility | undefined,
    failures: node.isTouched ? failures : NONE,
    locale,
    // A component may also declare these two as props of its own.
    disabled: isBlocked || node.valueOfProp('disabled') === true,
    busy: own.includes('busy') || node.valueOfProp('busy') === true,
    sent: own.includes('sent'),
    buttonStates,
    rowCount,
    firstRow,
  };
}

function setWeight(element: HTMLElement, weight = 0): void {
  const {style} = element;
  style.flex = weight > 0 ? `${weight} 1 0%` : '';
  // Styles tell a weighted element by its having this attribute.
  if (weight <= 0 && !style.length) element.removeAttribute('style');
}

function setAccessibility(target: StateTarget, given: ResolvedAccessibility | undefined): void {
  const {element} = target;
  const {label, description, live, hidden = false} = given ?? {};
  setAttribute(element, 'aria-live', live);
  setAttribute(element, 'aria-hidden', hidden && 'true');
  element.inert = hidden;
  if (target.offer('accessibility', given && {label, description})) return;
  setName(element, label, description);
  // A name is read out only with a role, and a custom element has none of its own.
  const isCustom = element.localName.includes('-');
  if (label && isCustom && !element.role) element.role = 'group';
}

/** Sets what differs from `previous`. */
export function applyState(target: StateTarget, state: ElementState, previous = NO_STATE): void {
  const {weight, accessibility, failures, disabled, busy, rowCount} = state;
  if (weight !== previous.weight) setWeight(target.box, weight);
  if (accessibility !== previous.accessibility) setAccessibility(target, accessibility);
  if (failures !== previous.failures) {
    target.offer('validationMessages', failureMessages(failures, state.locale));
    target.offer('invalid', hasError(failures));
  }
  // These are set again while they hold, since a prop of the same name may have overwritten them.
  if (disabled || previous.disabled) target.offer('disabled', disabled);
  if (busy || previous.busy) target.offer('busy', busy);
  if (Boolean(state.sent) !== Boolean(previous.sent)) target.offer('sent', state.sent);
  if (state.buttonStates !== previous.buttonStates) {
    target.offer('buttonStates', state.buttonStates);
  }
  if (rowCount !== previous.rowCount) target.offer('rowCount', rowCount);
  if (rowCount) target.offer('firstRow', state.firstRow);
}
