import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import type {Role, Traits, ValueKind} from '../../catalog/traits.js';
import {isObject, type JsonObject, type Value} from '../../util/json.js';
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

/** A check that follows from what an input is: `value-rules.ts` has them. */
export type ValueRule = 'pattern' | 'kind' | 'bounds' | 'step';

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
  readonly rules?: readonly ValueRule[];
  readonly weight?: number;
  readonly accessibility?: Expression;
  /** It shows only while this is truthy. */
  readonly visible?: Expression;
  /** A filter or a sort of its template's list. */
  readonly items?: Expression;
  /** The paths that its props and checks read. */
  readonly reads: readonly Path[];
  /** It reads the position of its row, so it changes when the row moves. */
  readonly readsRowIndex?: boolean;
  /** Its share of the limit on elements: itself, and each tab, option and the like in it. */
  readonly size: number;
}

/** As much of a plan as tells what kind of input it is. */
export type Described = Pick<Plan, 'entry' | 'props'>;

/** Shared by the thousands of plans and nodes that have an empty list. */
export const NONE: readonly never[] = [];

const LONGEST_TYPE_SHOWN = 100;
const KIND_OF_VARIANT = new Map<string | undefined, ValueKind>([
  ['shortText', 'line'],
  ['tel', 'line'],
  ['number', 'number'],
  ['email', 'email'],
  ['url', 'url'],
]);

/** The name in a record's `component`, which v0.8 writes as a key. Empty if there is none. */
export function typeNameIn(component: Value): string {
  if (typeof component === 'string') return component;
  if (!isObject(component)) return '';
  const names = Object.keys(component);
  return names.find((name) => isObject(component[name])) ?? names[0] ?? '';
}

/** Stands for a record that cannot be used, and shows only its type. */
export function placeholderPlan(id: string, source: JsonObject): Plan {
  const type = typeNameIn(source.component).slice(0, LONGEST_TYPE_SHOWN);
  return {id, type, source, role: 'display', props: NONE, edges: NONE, reads: NONE, size: 1};
}

export function traitsOf(plan: Described | undefined): Traits | undefined {
  return plan?.entry?.traits();
}

export function propOf(plan: Described | undefined, name: string | undefined): Prop | undefined {
  return plan?.props.find((prop) => prop.name === name);
}

/** The props that a person can change in one record. */
export function editsOf(plan: Described | undefined): readonly string[] {
  const traits = traitsOf(plan);
  const onlyShows = traits?.inputIf !== undefined && !propOf(plan, traits.inputIf);
  return traits && !onlyShows ? traits.edits : NONE;
}

/** Whether a person enters its value. A table is no input, and yet takes a selection. */
export function takesInput(plan: Plan): boolean {
  return (
    plan.role === 'input' || (traitsOf(plan)?.change !== undefined && editsOf(plan).length > 0)
  );
}

/** Whether it has no value of its own, and its checks are about the inputs inside it. */
export function isInputGroup(plan: Plan): boolean {
  return plan.role === 'input' && plan.edges.length > 0 && editsOf(plan).length === 0;
}

export function hasChecks(plan: Plan | undefined): boolean {
  return plan?.checks !== undefined || plan?.rules !== undefined;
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

/** The value of a prop that is not bound. */
export function literalOf(plan: Described, name: string | undefined): Value {
  const expression = propOf(plan, name)?.expression;
  return expression?.kind === 'literal' ? expression.value : undefined;
}

/** The variant that a record names, such as `primary`. */
export function variantOf(plan: Described): string | undefined {
  const value = literalOf(plan, traitsOf(plan)?.variant);
  return typeof value === 'string' ? value : undefined;
}

/** What the text of an input is read as. Undefined if it is taken as it is. */
export function kindOf(plan: Described): ValueKind | undefined {
  return traitsOf(plan)?.kind ?? KIND_OF_VARIANT.get(variantOf(plan));
}
