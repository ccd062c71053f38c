import type {PageChild} from '../../elements/mounting/page/page-child.js';

/** All that a component is given. It is replaced on each change. */
export interface IslandState {
  /** The resolved props of its record. */
  readonly props: Readonly<Record<string, unknown>>;
  /** What the surface adds to those, such as `busy`. */
  readonly status: Readonly<Record<string, unknown>>;
  readonly children: readonly PageChild[];
}

/** One component of the app's on a surface, as its framework's adapter sees it. */
export interface Island<Component> {
  readonly component: Component;
  /** The `slot` that its outermost element must have. No other island has it. */
  readonly slotName: string;
  /** The props that its schema declares, by the names that its mapping gives them. */
  readonly propNames: readonly string[];
  /** The prop that an input's value is in. */
  readonly valueProp: string | undefined;
  readonly hasActions: boolean;
  readonly getState: () => IslandState;
  readonly subscribe: (listener: () => void) => () => void;
  /** Takes values by prop name, or the value alone, or the event of a native control. */
  readonly change: (given: unknown) => void;
  /** Takes the prop with the action, or `{prop, item}`. Anything else, such as an event, means `action`. */
  readonly act: (given?: unknown) => void;
  /** The adapter calls this once `state` is in the DOM. */
  didRender(state: IslandState): void;
  /** Puts a placeholder in its place, and reports the cause. */
  fail(error: unknown): void;
}
