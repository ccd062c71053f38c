import {getOwn, isObject, type Json, type JsonObject, setOwn, type Value} from '../../util/json.js';
import type {Shape} from '../definition.js';
import type {CommonType} from './references.js';

/**
 * A schema in the one form that is compiled, with the shape that it describes. The form is draft
 * 2020-12, with references only into its own `$defs`. A place that may be dynamic reads
 * `{if: {expression: KIND}, else: LITERAL}`, so a call is checked against its own function and
 * never against a union of all of them.
 */
export interface Normal {
  schema: JsonObject | boolean;
  shape: Shape;
}

/** What may stand in place of a literal: a binding, a call, or either. */
export type ExpressionKind = 'binding' | 'call' | 'any';

const DYNAMIC_LITERALS: Partial<Record<CommonType, JsonObject>> = {
  DynamicString: {type: 'string'},
  DynamicNumber: {type: 'number'},
  DynamicBoolean: {type: 'boolean'},
  DynamicStringList: {type: 'array', items: {type: 'string'}},
};
const STRUCTURES: Partial<Record<CommonType, Shape['type']>> = {
  ComponentId: 'child',
  Child: 'child',
  ChildList: 'children',
  Action: 'action',
};

/** Whether a schema accepts everything. */
export function isUnconstrained(schema: Json): boolean {
  return schema === true || (isObject(schema) && Object.keys(schema).length === 0);
}

/** Where the two differ, `first` wins. */
export function mergeShapes(first: Shape = {}, second: Shape = {}): Shape {
  const merged = {...second, ...first};
  if (first.items && second.items) merged.items = mergeShapes(first.items, second.items);
  if (first.props && second.props && first.props !== second.props) {
    merged.props = {...first.props};
    for (const [name, shape] of Object.entries(second.props)) {
      const known = Object.hasOwn(first.props, name) ? first.props[name] : undefined;
      setOwn(merged.props, name, mergeShapes(known, shape));
    }
  }
  return merged;
}

export function mergedShapeOf(normals: readonly Normal[]): Shape {
  return normals.reduce<Shape>((merged, {shape}) => mergeShapes(merged, shape), {});
}

/** The type of a schema that has one plain type. A value that is bound there is turned into it. */
export function plainTypeOf(schema: Value): Shape['type'] {
  switch (getOwn(schema, 'type')) {
    case 'string':
      return 'string';
    case 'number':
    case 'integer':
      return 'number';
    case 'boolean':
      return 'boolean';
    case 'array':
      return getOwn(getOwn(schema, 'items'), 'type') === 'string' ? 'strings' : undefined;
    default:
      return undefined;
  }
}

/** A place that takes an expression, or else the literal if one is given. */
export function dynamic(
  expression: ExpressionKind,
  literal: Normal = {schema: false, shape: {}},
): Normal {
  return {
    schema: {if: {expression}, else: literal.schema},
    shape: {...literal.shape, type: plainTypeOf(literal.schema) ?? literal.shape.type},
  };
}

/** Whether a common type is a child, children or an action, and which. */
export function structureOf(type: CommonType | undefined): Shape['type'] {
  return type && STRUCTURES[type];
}

export function normalOfCommonType(type: CommonType): Normal {
  const literal = DYNAMIC_LITERALS[type];
  if (literal) return dynamic('any', {schema: literal, shape: {}});
  if (type === 'DataBinding') return dynamic('binding');
  if (type === 'FunctionCall') return dynamic('call');
  // The engine checks the others itself, as it reads them.
  return {schema: {}, shape: {type: type === 'DynamicValue' ? 'value' : structureOf(type)}};
}
