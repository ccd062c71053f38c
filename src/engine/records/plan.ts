import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import type {Role, Traits} from '../../catalog/traits.js';
import type {JsonObject} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Call, Entries, Expression} from '../expressions/expression.js';

export interface Prop {
  readonly name: string;
  readonly expression: Expression;
  readonly shape: Shape;
}

/** The children for one slot: those with these ids, or with `template` one `ids[0]` per item. */
export interface Edge {
  readonly slot: string;
  /** The pointer of the prop in its record. */
  readonly pointer: string;
  readonly ids: readonly string[];
  readonly template?: Path;
}

export interface EventAction {
  readonly name: string;
  readonly context: Entries;
  /** What to show as the person's turn in a conversation. */
  readonly userMessage?: Expression;
}

export type Action = EventAction | {readonly call: Call};

export interface Check {
  readonly condition: Expression;
  readonly message?: string;
}

/** A record, validated and read once, however many rows show it. */
export interface Plan {
  readonly id: string;
  readonly type: string;
  /** The record as the agent sent it. */
  readonly source: JsonObject;
  /** The record without what lenient mode dropped. A placeholder has none, and no `entry`. */
  readonly record?: JsonObject;
  readonly entry?: ComponentEntry;
  /** What this record is, given its component's role, its action and its checks. */
  readonly role: Role;
  readonly props: readonly Prop[];
  readonly edges: readonly Edge[];
  /** By the pointer of the prop, without its first slash. */
  readonly actions?: ReadonlyMap<string, Action>;
  readonly checks?: readonly Check[];
  /** The paths that its checks read. */
  readonly checkedPaths?: readonly Path[];
  /** A regular expression that its value must match. */
  readonly pattern?: string;
  readonly weight?: number;
  readonly accessibility?: Expression;
  /** The paths that its props and checks read. */
  readonly reads: readonly Path[];
  /** It reads the position of its row, so it changes when the row moves. */
  readonly readsRowIndex?: boolean;
  /** Its share of the limit on elements: itself, and each tab, option and the like in it. */
  readonly size: number;
}

/** Shared by the thousands of plans and nodes that have an empty list. */
export const NONE: readonly never[] = [];

const LONGEST_TYPE_SHOWN = 100;

/** Stands for a record that cannot be used, and shows only its type. */
export function placeholderPlan(id: string, source: JsonObject): Plan {
  const {component} = source;
  const type = typeof component === 'string' ? component.slice(0, LONGEST_TYPE_SHOWN) : '';
  return {id, type, source, role: 'display', props: NONE, edges: NONE, reads: NONE, size: 1};
}

export function traitsOf(plan: Plan | undefined): Traits | undefined {
  return plan?.entry?.traits();
}

export function propOf(plan: Plan | undefined, name: string | undefined): Prop | undefined {
  return plan?.props.find((prop) => prop.name === name);
}

export function hasChecks(plan: Plan | undefined): boolean {
  return plan?.checks !== undefined || plan?.pattern !== undefined;
}

/** Whether a failing check of its own keeps its own action from going out. */
export function checksGuardAction(plan: Plan): boolean {
  const role = traitsOf(plan)?.role;
  return role === 'button' || role === 'buttonOrInput';
}

/** Whether an input hides what is typed in it, as a password field does. */
export function isObscured(plan: Plan): boolean {
  return traitsOf(plan)?.secret === true || variantOf(plan) === 'obscured';
}

/** The variant that a record names, such as `primary`. */
export function variantOf(plan: Plan): string | undefined {
  const expression = propOf(plan, traitsOf(plan)?.variant)?.expression;
  const value = expression?.kind === 'literal' ? expression.value : undefined;
  return typeof value === 'string' ? value : undefined;
}
