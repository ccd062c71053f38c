// The props that only A2UI has, and the objects and lists that can hold them.
import {equal, type JsonObject} from '../../util/json.js';
import type {CommonType} from '../compiler/references.js';
import type {Action, CheckRule, ChildList, ComponentId, Dynamic} from '../types/record-values.js';
import {
  Prop,
  type PropSchema,
  type PropSchemas,
  type TypeOf,
  writeProp,
  writePropOrProps,
} from './prop.js';
import {refuse} from './standard-schema.js';

const COMMON_TYPES = 'https://a2ui.org/specification/v0_9/common_types.json#/$defs/';

/** The literals that the protocol has a dynamic type for. */
const DYNAMIC_TYPES: [CommonType, JsonObject][] = [
  ['DynamicString', {type: 'string'}],
  ['DynamicNumber', {type: 'number'}],
  ['DynamicBoolean', {type: 'boolean'}],
  ['DynamicStringList', {type: 'array', items: {type: 'string'}}],
  ['DynamicValue', {}],
];

function common(type: CommonType): JsonObject {
  return {$ref: COMMON_TYPES + type};
}

function commonProp<Type>(type: CommonType): Prop<Type> {
  return new Prop(() => ({schema: common(type), isOptional: false}));
}

function dynamicSchema(literal: JsonObject): JsonObject {
  const named = DYNAMIC_TYPES.find(([, schema]) => equal(schema, literal));
  if (named) return common(named[0]);
  return {anyOf: [literal, common('DataBinding'), common('FunctionCall')]};
}

/** A value that a record may also give as a binding or a call. A person can edit a bound one. */
export function bound<Schema extends PropSchema>(
  value: Schema,
): Prop<Dynamic<TypeOf<Schema, 'input'>>, Dynamic<TypeOf<Schema, 'output'>>> {
  return new Prop((place) => {
    const {schema, isOptional} = writeProp(value, place);
    if (String(schema.$ref).startsWith(COMMON_TYPES)) {
      refuse(place, 'binds what is no plain value. Leave out bound().');
    }
    const {description, default: fallback, ...literal} = schema;
    const dynamic = dynamicSchema(literal);
    if (description !== undefined) dynamic.description = description;
    if (fallback !== undefined) dynamic.default = fallback;
    return {schema: dynamic, isOptional};
  });
}

/** One other component. */
export function child(): Prop<ComponentId> {
  return commonProp('ComponentId');
}

/** A list of other components, or a template that repeats one for each item of a list. */
export function children(): Prop<ChildList> {
  return commonProp('ChildList');
}

/** What happens when the component raises it. */
export function action(): Prop<Action> {
  return commonProp('Action');
}

export function checksSchema(): JsonObject {
  return {type: 'array', items: common('CheckRule')};
}

/** The checks that an agent may put on the component. The prop must be named `checks`. */
export function checks(): Prop<CheckRule[] | undefined> {
  return new Prop(() => ({schema: checksSchema(), isOptional: true}));
}

/** An object whose props may be helpers, or schemas of any library. */
export function object<Schemas extends PropSchemas>(
  props: Schemas,
): Prop<TypeOf<Schemas, 'input'>, TypeOf<Schemas, 'output'>> {
  return new Prop((place) => writePropOrProps(props, place));
}

/** A list of one kind of value, or of objects with these props. */
export function list<Item extends PropSchema | PropSchemas>(
  item: Item,
): Prop<TypeOf<Item, 'input'>[], TypeOf<Item, 'output'>[]> {
  return new Prop((place) => {
    const {schema: items} = writePropOrProps(item, `${place}[]`);
    return {schema: {type: 'array', items}, isOptional: false};
  });
}
