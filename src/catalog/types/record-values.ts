// The protocol's own values, as a record holds them. They are aliases and not interfaces, so that
// they count as JSON.
import type {Json} from '../../util/json.js';

export type DataBinding = {path: string};

export type FunctionCall = {call: string; args?: Record<string, Json>; returnType?: string};

/** A literal, or a binding or a call that gives one. */
export type Dynamic<Literal> = Literal | DataBinding | FunctionCall;

/** Any string is one. The mark, which is never set, tells such a prop from text. */
export type ComponentId = string & {readonly '~child'?: true};

export type ChildList = ComponentId[] | {componentId: string; path: string};

export type Action =
  {event: {name: string; context?: Record<string, Json>}} | {functionCall: FunctionCall};

export type CheckRule =
  {condition: Dynamic<boolean>; message: string} | (FunctionCall & {message: string});
