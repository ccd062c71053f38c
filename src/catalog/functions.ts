import type {Json, Value} from '../util/json.js';
import type {Facts} from './definition.js';

/** What a catalog function may ask of the surface that it runs in. */
export interface FunctionContext {
  /** A valid BCP 47 tag: the nearest `lang`, or the engine's `locale`. */
  readonly locale: string;
  /** The engine's `timeZone`. Undefined for the reader's own. */
  readonly timeZone: string | undefined;
  /** Replaces each `${...}` in a template, in the scope of the calling component. */
  interpolate(template: string): string;
  /**
   * Searches with the engine's own matcher. A pattern that is invalid or over budget is reported,
   * and passes.
   */
  matches(pattern: string, text: string): boolean;
  /**
   * Writes to the data model. Throws unless the call is the action of a real click or key press.
   */
  write(path: string, value: Value): void;
  /**
   * Opens a URL that the URL policy allows. Throws unless the call is the action of a real click or
   * key press.
   */
  open(url: string): void;
}

/**
 * Arguments arrive resolved and must not be changed. A bound one can be of any type, or missing
 * while data streams in. A function that throws is reported, and its value is nothing.
 */
export type CatalogFunction = (
  args: Record<string, Value>,
  context: FunctionContext,
) => Json | undefined | void;

/** Who makes a call: a component, or the agent itself. */
export type Caller = 'renderer' | 'agent';

export function mayCall(caller: Caller, {allowedCallers = 'rendererOnly'}: Facts): boolean {
  return allowedCallers !== (caller === 'agent' ? 'rendererOnly' : 'agentOnly');
}

/** Such a function runs only as the action of a real click or key press. */
export function hasSideEffect({returnType, requiresUserActivation}: Facts): boolean {
  return returnType === 'void' || requiresUserActivation === true;
}

/** How the engine calls a function of ours. One that has a manner gets no copies. */
export interface Manner {
  /** Its result is the same in any language and time zone, so a server can compute it again. */
  readonly isExact?: boolean;
  /** The arguments that are computed for each item of its `list`. It gets an array for each. */
  readonly perItem?: readonly string[];
  /** It returns positions in its `list`, and the call's value is the items there. */
  readonly picksItems?: boolean;
  /** The argument that is a binding to write to. It gets the path, and not the value. */
  readonly target?: string;
}

const PLAIN: Manner = {};
const manners = new WeakMap<CatalogFunction, Manner>();

export function withManner(manner: Manner, implementation: CatalogFunction): CatalogFunction {
  manners.set(implementation, manner);
  return implementation;
}

export function mannerOf(implementation: CatalogFunction | undefined): Manner {
  return (implementation && manners.get(implementation)) ?? PLAIN;
}

/** Marks a function of ours that only glances at its arguments, so that it needs no copies. */
export function readOnly(implementation: CatalogFunction): CatalogFunction {
  return withManner(PLAIN, implementation);
}

export function isReadOnly(implementation: CatalogFunction): boolean {
  return manners.has(implementation);
}

/** What a function needs as its `value`. It gives a blank for anything else. */
export type Formatted = 'number' | 'date';

const formatters = new WeakMap<CatalogFunction, Formatted>();

export function formats(kind: Formatted, implementation: CatalogFunction): CatalogFunction {
  formatters.set(implementation, kind);
  return implementation;
}

export function formattedBy(implementation: CatalogFunction | undefined): Formatted | undefined {
  return implementation && formatters.get(implementation);
}
