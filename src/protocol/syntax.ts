import type {JsonObject, Value} from '../util/json.js';
import type {Fields} from './fields.js';

export type PlainType = 'string' | 'number' | 'boolean';

/** A function that belongs to a version, and to no catalog. */
export interface BuiltInFunction {
  /** The type of each argument. All are optional. */
  readonly args: Readonly<Record<string, PlainType>>;
  /** `rowIndex` is the position of the current template item, inside a template. */
  run(args: JsonObject, rowIndex: number | undefined): Value;
}

/** How a version spells what is inside a record. */
export interface Syntax {
  readonly keys: {readonly path: string; readonly call: string; readonly accessibility: string};
  readonly call: Fields;
  readonly check: Fields;
  readonly event: Fields;
  /** The keys of `accessibility`, and the type that each resolves to. */
  readonly accessibility: {
    readonly fields: Fields;
    readonly types: Readonly<Record<string, PlainType>>;
  };
  readonly builtIns: ReadonlyMap<string, BuiltInFunction>;
  /** A dynamic value may be a literal object, and an untyped argument may be null. */
  readonly hasObjectValues: boolean;
  /** What a key of a record means. Undefined for one of the component's own `props`. */
  roleOf(
    key: string,
    record: JsonObject,
    props: object,
  ): 'checks' | 'accessibility' | 'none' | undefined;
  /** The key that names a record's own catalog. `isProp` tells the component's props from it. */
  catalogKey(record: JsonObject, isProp: (key: string) => boolean): string | undefined;
  /** The key that one in a literal object stands for. */
  dataKey(key: string, pointer: string): string;
  isBinding(value: unknown): value is JsonObject;
  isCall(value: unknown): value is JsonObject;
}
