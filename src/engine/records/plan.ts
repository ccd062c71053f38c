import type {ComponentEntry} from '../../catalog/catalog.js';
import type {Shape} from '../../catalog/definition.js';
import type {JsonObject} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Call, Entries, Expression} from '../expressions/expression.js';

export interface Prop {
  readonly name: string;
  readonly expression: Expression;
  readonly shape: Shape;
}

/** Children for one slot: those with these ids, or with `template` one of `ids[0]` for each item there. */
export interface Edge {
  readonly slot: string;
  /** The pointer of the prop in its record. */
  readonly pointer: string;
  readonly ids: readonly string[];
  readonly template?: Path;
}

export type Action =
  | {readonly name: string; readonly context: Entries; readonly userMessage?: Expression}
  | {readonly call: Call};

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
  /** The record without what lenient mode dropped, or undefined if nothing of it could be used. */
  readonly record?: JsonObject;
  readonly entry?: ComponentEntry;
  readonly props: readonly Prop[];
  readonly edges: readonly Edge[];
  /** By the pointer of the prop, without its first slash. */
  readonly actions?: ReadonlyMap<string, Action>;
  readonly checks?: readonly Check[];
  readonly checkedPaths?: readonly Path[];
  /** A `validationRegexp` for the `value` prop. */
  readonly pattern?: string;
  readonly weight?: number;
  readonly accessibility?: Expression;
  /** The paths that its props and checks read. */
  readonly reads: readonly Path[];
  /** What it counts for against the limit on elements: itself, and each tab, option and the like that it draws. */
  readonly size: number;
}

export const NONE: readonly never[] = [];

/** Stands for a record that cannot be used, and shows only its type. */
export function placeholderPlan(id: string, source: JsonObject): Plan {
  const type = typeof source.component === 'string' ? source.component.slice(0, 100) : '';
  return {id, type, source, props: NONE, edges: NONE, reads: NONE, size: 1};
}

/** A button is disabled by its failing checks. Anything that holds a value shows their messages instead. */
export function isButton(plan: Plan): boolean {
  return plan.actions !== undefined && !plan.entry!.definition().props.value;
}

export function hasChecks(plan: Plan): boolean {
  return plan.checks !== undefined || plan.pattern !== undefined;
}
