/**
 * All that an element needs in order to be a component: props down as properties, children in
 * slots, events up. The built-in components use this and nothing else. See docs/catalogs.md.
 */
import type {CSSResult} from 'lit';
import type {Value} from '../src/util/json.js';
import type {MediaOffering} from './surface-context.js';

export * from './surface-context.js';

/** Set as `accessibility` on an element that has that property. */
export interface Accessibility {
  label?: string;
  description?: string;
}

/** One of an element's buttons that is not simply ready. */
export interface ButtonState {
  /** As in `a2ui-activate`, with the row's keys as they are now, as strings. */
  readonly prop: string;
  readonly item: readonly (string | number)[];
  readonly state: 'busy' | 'sent' | 'failed';
}

/**
 * What the surface sets, beside a record's own props, on an element that has a property of that
 * name.
 */
export interface ComponentState {
  accessibility?: Accessibility;
  /**
   * The messages of failing checks. Empty until the field has been left or an action was held back.
   */
  validationMessages?: readonly string[];
  /** The agent's own value as text, which `value` hides if the element is made over a draft. */
  agentValue?: string;
  /** The same for a choice, as the text of each value, but for those that may go with its options. */
  agentChoices?: readonly string[];
  /** Its options are a binding or a call, so they may have any shape and may change at any time. */
  hasBoundOptions?: boolean;
  /** Whether `validationMessages` holds an error, and not only warnings or hints. */
  invalid?: boolean;
  /** The surface is disabled, or this is a button whose own check fails. */
  disabled?: boolean;
  /** Its action is on the way to the agent. */
  busy?: boolean;
  /** Its action was answered, and would send the same values again. */
  sent?: boolean;
  /** For an element with several buttons, such as one in each row. */
  buttonStates?: readonly ButtonState[];
  /**
   * A list that can keep a window of rows declares this. It is set while the template has too many
   * rows to build, and the list then asks for some with `a2ui-range`.
   */
  rowCount?: number;
  /** The first row of that window. It changes when rows are added or removed above it. */
  firstRow?: number;
  /** While the person filters its `rows`: all of them, and the index of each that it was given. */
  wholeList?: {readonly rows: readonly Value[]; readonly shown: readonly number[]};
  /** The slots whose one child is hidden by its `visible`, and has not merely yet to arrive. */
  hiddenSlots?: readonly string[];
}

export interface ComponentElement extends HTMLElement, ComponentState, MediaOffering {
  /**
   * Called before a field in this slot is focused, so that the slot can be shown. The default slot
   * is `''`. `row` is the position of the template's row that holds the field, if one does.
   */
  reveal?(slot: string, row?: number): void;
  /**
   * Called when an action raised inside it is held back by a field outside it, so that it can get
   * out of the way.
   */
  dismiss?(): void;
  /**
   * Called with its coming children before they are put in. It may move those of the default slot
   * into slots of its own.
   */
  willArrange?(children: readonly HTMLElement[]): void;
  /**
   * True while it has a fault that only it can see. An action that carries its value is held back.
   */
  readonly hasOwnFault?: boolean;
  /** Called when it has such a fault, and has been left or has held an action back. */
  showOwnFault?(): void;
  /** Names one of its `buttonStates` in a notice, such as "Refund: Order 12". */
  nameButton?(button: Omit<ButtonState, 'state'>): string | undefined;
  /** Awaited by the surface's own `updateComplete`. */
  readonly updateComplete?: Promise<unknown>;
}

export interface ComponentClass extends CustomElementConstructor {
  /** The tag to define it under on first use, unless it is defined already. */
  readonly tag?: string;
  /** The parts of its shadow tree, which the surface exports to the page. */
  readonly parts?: readonly string[];
  /** It sets `exportparts` itself, for just the parts that it has at the moment. */
  readonly exportsOwnParts?: boolean;
  /**
   * The property that it reads as Markdown. It also gets `verbatim`, the ranges that are not.
   * @internal
   */
  readonly markdownProperty?: string;
  /** The part that the element itself is. */
  readonly hostPart?: string;
  /**
   * Rules for `:host`, `:host::part()` and `::slotted()` only. The surface applies them, so the
   * element needs no sheet of its own. It must have an open shadow root from the moment it is made.
   */
  readonly hostStyles?: CSSResult;
}

/** Asks for rows `start` up to `end`. They are in the default slot when the dispatch returns. */
export interface RowRange {
  start: number;
  end: number;
}

export interface ComponentEvents {
  /** New values, by prop name. */
  'a2ui-input': Record<string, unknown>;
  /**
   * Raises the action in `prop` (default `action`). Its relative paths read the list item at
   * `item`: a prop name, then keys. `isIncidental` marks a press that does something else too, such
   * as opening a dialog, so that nothing is said if its action was sent already.
   */
  'a2ui-activate':
    {prop?: string; item?: readonly (string | number)[]; isIncidental?: boolean} | undefined;
  'a2ui-range': RowRange;
  /**
   * Runs the checks of the inputs in a slot, shows their messages and focuses the first that fails.
   * `onResult` has been called when the dispatch returns.
   */
  'a2ui-check': {slot: string; onResult(passes: boolean): void};
  /**
   * A value is on its way. An action that carries it waits for `until`, and is dropped if that
   * rejects.
   */
  'a2ui-pending': {until: Promise<unknown>};
}

export function emit<Type extends keyof ComponentEvents>(
  element: Element,
  type: Type,
  detail?: ComponentEvents[Type],
): void {
  element.dispatchEvent(new CustomEvent(type, {detail, bubbles: true, composed: true}));
}
