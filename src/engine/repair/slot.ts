import {DeclaredSchema} from '../../catalog/declared-schema.js';
import {propShape, type Shape} from '../../catalog/definition.js';
import type {ComponentEntry, FunctionEntry} from '../../catalog/entries.js';

/** A place in a record, as its catalog describes it. */
export interface Slot {
  readonly shape: Shape;
  readonly schema: DeclaredSchema;
  readonly isRequired?: boolean;
  /** The keys that it always needs, where that is known better than from its schema's branches. */
  readonly required?: readonly string[];
}

const NO_SCHEMA = new DeclaredSchema([], {});
const slots = new WeakMap<object, Slot>();

/** A place that the protocol defines, and no document. */
export function slotFor(shape: Shape): Slot {
  return {shape, schema: NO_SCHEMA};
}

/** The props of a component, or the arguments of a function. */
export function slotOfEntry(entry: ComponentEntry | FunctionEntry): Slot {
  const slot = slots.get(entry) ?? {
    shape: entry.definition(),
    required: entry.definition().required,
    schema: DeclaredSchema.of(entry, 'traits' in entry ? 'components' : 'functions'),
  };
  slots.set(entry, slot);
  return slot;
}

export function slotOfKey(outer: Slot, key: string): Slot | undefined {
  const shape = propShape(outer.shape, key);
  const {schema, required = schema.required} = outer;
  return shape && {shape, schema: schema.prop(key), isRequired: required.includes(key)};
}

export function slotOfItems({shape, schema}: Slot): Slot {
  if (shape.type === 'strings') return slotFor({type: 'string'});
  return {shape: shape.items ?? {}, schema: schema.items()};
}

function plainTypesOf({shape, schema}: Slot): string[] {
  const types = shape.type ? [shape.type] : schema.types;
  return types.map((type) => (type === 'integer' ? 'number' : type));
}

export function takesOnly(type: string, slot: Slot): boolean {
  const types = plainTypesOf(slot);
  return types.length > 0 && types.every((each) => each === type);
}

/** It takes null, or nothing is known of it. */
export function mayTakeNull(slot: Slot): boolean {
  const types = plainTypesOf(slot);
  if (types.length) return types.includes('null');
  return !slot.schema.words.length && !slot.shape.props && !slot.shape.items;
}
