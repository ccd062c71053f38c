// Writes a flat schema as a TypeScript type. The protocol's own types are taken from `a2ui`.
import type {Flat} from '../catalog/compiler/flatten.js';
import {propShape, type Shape} from '../catalog/definition.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../util/json.js';

/** A schema may refer to itself. Past this many steps into it, it may be any value. */
const MOST_STEPS = 8;
export const INDENT = '  ';
const STRUCTURES = new Map<Shape['type'], string>([
  ['child', 'a2ui.ComponentId'],
  ['children', 'a2ui.ChildList'],
  ['action', 'a2ui.Action'],
]);
const EXPRESSIONS = new Map<Value, string[]>([
  ['binding', ['a2ui.DataBinding']],
  ['call', ['a2ui.FunctionCall']],
  ['any', ['a2ui.DataBinding', 'a2ui.FunctionCall']],
]);
/** A binding of these types gives a blank value until its data arrives. Others give nothing. */
const ALWAYS_PRESENT: Shape['type'][] = ['string', 'strings', 'boolean'];

/** Props as an agent writes them, or with their defaults, bindings and calls filled in. */
export type Form = 'record' | 'resolved';

/** Where a schema stands in the type that is being written. */
interface Position {
  shape: Shape | undefined;
  /** The object types around it. */
  depth: number;
  /** The references, branches and arrays that were entered since the last of those. */
  hops: number;
}

export function docComment(text: Value, indent: string): string {
  if (typeof text !== 'string') return '';
  const oneLine = text.replaceAll('*/', '* /').replace(/\s+/g, ' ');
  return `${indent}/** ${oneLine} */\n`;
}

export class TypeWriter {
  readonly #flat: Flat;
  readonly #isRecord: boolean;
  /** The indentation of the line on which the type starts. */
  readonly #margin: string;
  readonly #anyValue: string;

  constructor(flat: Flat, form: Form, margin: string) {
    this.#flat = flat;
    this.#isRecord = form === 'record';
    this.#margin = margin;
    this.#anyValue = this.#isRecord ? 'a2ui.Json' : 'unknown';
  }

  /** `present` names the props that are always there, although they are not required. */
  write(present: readonly string[] = []): string {
    const {schema, facts} = this.#flat;
    const required = [...facts.required, ...present];
    const members = this.#members({...schema, required}, {shape: facts, depth: 0, hops: 0});
    const hasChecks = this.#isRecord && facts.checkable && !Object.hasOwn(facts.props, 'checks');
    const checks = hasChecks ? `${this.#margin}${INDENT}"checks"?: a2ui.CheckRule[];\n` : '';
    return `{\n${members}${checks}${this.#margin}}`;
  }

  #union(types: string[]): string {
    return types.includes(this.#anyValue) ? this.#anyValue : [...new Set(types)].join(' | ');
  }

  #members(schema: JsonObject, {shape, depth}: Position): string {
    const indent = this.#margin + INDENT.repeat(depth + 1);
    const required = Array.isArray(schema.required) ? schema.required : [];
    let members = '';
    for (const [name, member] of Object.entries(schema.properties as JsonObject)) {
      const memberShape = shape && propShape(shape, name);
      // An element raises an action by an event, so it is not given one.
      if (!this.#isRecord && memberShape?.type === 'action') continue;
      const key = JSON.stringify(name) + (required.includes(name) ? '' : '?');
      const type = this.#type(member, {shape: memberShape, depth: depth + 1, hops: 0});
      members += docComment(getOwn(member, 'description'), indent);
      members += `${indent}${key}: ${type};\n`;
    }
    return members;
  }

  #object(schema: JsonObject, at: Position): string {
    const type = `{\n${this.#members(schema, at)}${this.#margin}${INDENT.repeat(at.depth)}}`;
    const isClosed = (schema.additionalProperties ?? schema.unevaluatedProperties) === false;
    return this.#isRecord && !isClosed ? `${type} & a2ui.JsonObject` : type;
  }

  /** The type for one of the names in a schema's `type` keyword. */
  #namedType(name: Json, schema: JsonObject, at: Position): string {
    switch (name) {
      case 'array': {
        // The first items of a tuple are not described by `items`.
        const items = schema.prefixItems ? true : schema.items;
        return `Array<${this.#type(items, {...at, shape: at.shape?.items, hops: at.hops + 1})}>`;
      }
      case 'integer':
        return 'number';
      case 'object':
        return schema.properties ? this.#object(schema, at) : `Record<string, ${this.#anyValue}>`;
      default:
        return String(name);
    }
  }

  #dynamic(expression: Value, literal: Value, at: Position): string {
    const type = this.#type(literal, {...at, hops: at.hops + 1});
    if (this.#isRecord) {
      return this.#union([
        ...(literal === false ? [] : [type]),
        ...(EXPRESSIONS.get(expression) ?? []),
      ]);
    }
    if (!ALWAYS_PRESENT.includes(at.shape?.type)) return this.#union([type, 'undefined']);
    return at.shape?.type === 'string' && type !== 'string' ? this.#union([type, '""']) : type;
  }

  #type(schema: Value, at: Position): string {
    const structure = STRUCTURES.get(at.shape?.type);
    if (structure) return this.#isRecord ? structure : 'a2ui.Slot';
    if (!isObject(schema) || at.depth + at.hops >= MOST_STEPS) return this.#anyValue;
    const follow = (inner: Value): string => this.#type(inner, {...at, hops: at.hops + 1});

    if (typeof schema.$ref === 'string') {
      const name = schema.$ref.slice(schema.$ref.lastIndexOf('/') + 1);
      return follow(getOwn(this.#flat.schema.$defs, name));
    }
    const expression = getOwn(schema.if, 'expression');
    if (expression !== undefined) return this.#dynamic(expression, schema.else, at);
    if (Array.isArray(schema.enum)) return this.#union(schema.enum.map((v) => JSON.stringify(v)));
    if ('const' in schema) return JSON.stringify(schema.const);
    const branches = schema.oneOf ?? schema.anyOf;
    if (Array.isArray(branches)) return this.#union(branches.map(follow));
    if (Array.isArray(schema.allOf)) {
      const parts = schema.allOf.map(follow).filter((type) => type !== this.#anyValue);
      if (parts.length > 1) return parts.map((type) => `(${type})`).join(' & ');
      return parts[0] ?? this.#anyValue;
    }
    const names = schema.type ?? (schema.properties ? 'object' : undefined);
    if (names === undefined) return this.#anyValue;
    return this.#union([names].flat().map((name) => this.#namedType(name, schema, at)));
  }
}
