import {typeOf, withArticle} from '../../protocol/errors.js';
import {clone, isObject, type Json, type JsonObject, setOwn} from '../../util/json.js';
import type {Flat} from '../types/catalog-types.js';
import {plainSchema} from './plain-schema.js';
import {
  isStandardSchema,
  jsonSchemaOf,
  mayBeAbsent,
  refuse,
  type StandardSchema,
} from './standard-schema.js';
import {type ZodMember, zodMember} from './zod-member.js';

/** A prop as JSON Schema. Whether it is required is said by the object around it. */
export interface Written {
  schema: JsonObject;
  isOptional: boolean;
}

/**
 * What a helper such as `bound` gives. `Input` is what a record may hold there, and `Output` is the
 * same after its default.
 */
export class Prop<Input = unknown, Output = Input> {
  /**
   * `place` names it in an error.
   * @internal
   */
  readonly write: (place: string) => Written;
  #zodMember: object | undefined;

  /** @internal */
  constructor(write: (place: string) => Written) {
    this.write = write;
  }

  /** A record may leave it out. */
  optional(): Prop<Input | undefined, Output | undefined> {
    return new Prop((place) => ({...this.write(place), isOptional: true}));
  }

  /** What the element gets when a record leaves it out. */
  default(value: Exclude<Input, undefined>): Prop<Input | undefined, Exclude<Output, undefined>> {
    return new Prop((place) => ({
      schema: {...this.write(place).schema, default: clone(value) as Json},
      isOptional: true,
    }));
  }

  /** Words for the model's prompt. */
  describe(description: string): Prop<Input, Output> {
    return new Prop((place) => {
      const {schema, isOptional} = this.write(place);
      return {schema: {...schema, description}, isOptional};
    });
  }

  /** Lets it stand inside `z.object`. */
  get _zod(): ZodMember<Input, Output> {
    if (!this.#zodMember) {
      const {schema, isOptional} = this.write('a helper');
      this.#zodMember = zodMember(schema, isOptional);
    }
    return this.#zodMember as ZodMember<Input, Output>;
  }
}

/** One prop: a library's schema, or what a helper gives. */
export type PropSchema = StandardSchema | {readonly _zod: {input: unknown}; optional(): unknown};

/** The props of a component or of an object, by name. */
export type PropSchemas = Readonly<Record<string, PropSchema>>;

type TypesOf<Schema> = Schema extends {'~standard': {types?: infer Types}}
  ? NonNullable<Types>
  : Schema extends {_zod: infer Types}
    ? Types
    : never;

type Side = 'input' | 'output';

type WithOptionalKeys<Members> = Flat<
  {[Name in keyof Members as undefined extends Members[Name] ? never : Name]: Members[Name]} & {
    [Name in keyof Members as undefined extends Members[Name] ? Name : never]?: Members[Name];
  }
>;

/** The type of one prop, or of an object with these props, before or after defaults. */
export type TypeOf<Schema, Of extends Side> = [TypesOf<Schema>] extends [never]
  ? WithOptionalKeys<{-readonly [Name in keyof Schema]: TypeOf<Schema[Name], Of>}>
  : TypesOf<Schema>[Of & keyof TypesOf<Schema>];

export function writeProp(prop: unknown, place: string): Written {
  if (prop instanceof Prop) return prop.write(place);
  if (isStandardSchema(prop)) {
    return {schema: plainSchema(jsonSchemaOf(prop, place)), isOptional: mayBeAbsent(prop, place)};
  }
  const given = prop === undefined ? 'nothing' : withArticle(typeOf(prop));
  refuse(place, `must be a schema, such as z.string(), child() or object({...}), and is ${given}.`);
}

/** Like `writeProp`, and props by name stand for an object that has them. */
export function writePropOrProps(props: unknown, place: string): Written {
  const isByName = isObject(props) && !(props instanceof Prop) && !isStandardSchema(props);
  if (!isByName) return writeProp(props, place);
  const properties: JsonObject = {};
  const required: string[] = [];
  for (const [name, prop] of Object.entries(props)) {
    const {schema, isOptional} = writeProp(prop, `${place}.${name}`);
    setOwn(properties, name, schema);
    if (!isOptional) required.push(name);
  }
  const members = {properties, ...(required.length > 0 && {required})};
  return {schema: {type: 'object', ...members, additionalProperties: false}, isOptional: false};
}
