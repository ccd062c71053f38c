import {type Definition, propShape, type Shape} from '../../catalog/definition.js';
import {type Caller, mayCall} from '../../catalog/functions.js';
import {validate} from '../../catalog/validate.js';
import {Fault, invalid, quote} from '../../protocol/errors.js';
import {expectFields, wrongType} from '../../protocol/fields.js';
import {suggest} from '../../protocol/suggest.js';
import type {BuiltInFunction, PlainType, Syntax} from '../../protocol/syntax.js';
import {toText} from '../../util/coerce.js';
import {
  isContainer,
  isObject,
  type Json,
  type JsonObject,
  setOwn,
  type Value,
} from '../../util/json.js';
import {escapeKey, parsePath, type Path} from '../../util/pointer.js';
import {CURRENT_ITEM} from '../data/scope.js';
import {
  type Call,
  coerced,
  type Entries,
  type Expression,
  innerExpressions,
  literal,
} from '../expressions/expression.js';
import {describeUnknownFunction} from '../expressions/faults.js';
import type {ReadContext} from './read-context.js';

const ANY: Shape = {};
const RETURN_TYPES = ['string', 'number', 'boolean', 'array', 'object', 'any', 'void'];
/** The protocol's function whose `value` is a template. */
export const FORMAT_STRING = 'formatString';

/** The `returnType` that a call must state, if it states one, in a place of this type. */
function neededReturnType(wanted: Shape['type']): string | undefined {
  if (wanted === 'strings') return 'array';
  return wanted === 'value' ? undefined : wanted;
}

function returnTypeProblem(
  name: string,
  stated: string,
  {returnType}: Definition,
  wanted: Shape['type'],
): string | undefined {
  const choices = returnType ? [returnType] : RETURN_TYPES;
  if (!choices.includes(stated)) {
    return `${name} does not return ${quote(stated)}${suggest('', choices)}`;
  }
  const needed = neededReturnType(wanted);
  if (!needed || stated === needed) return undefined;
  return `A call here must return ${quote(needed)}, but ${name} returns ${quote(stated)}.`;
}

/**
 * Reads values into expressions, and checks each call against the schema of its function. Each
 * method takes the pointer of its value, for the faults that it throws.
 */
export class ExpressionReader {
  /** The paths that the expressions read. */
  readonly reads: Path[] = [];
  readsRowIndex = false;
  /** The tabs, options and the like: listed objects with something dynamic in their schema. */
  listedParts = 0;
  protected readonly syntax: Syntax;
  readonly #context: ReadContext;
  readonly #caller: Caller;

  constructor(context: ReadContext, caller: Caller = 'renderer') {
    this.#context = context;
    this.#caller = caller;
    this.syntax = context.syntax;
  }

  /**
   * Reads a prop, or a member of one. A binding or a call there is turned into its shape's type.
   */
  prop(value: Json, shape: Shape, pointer: string): Expression | undefined {
    const expression = this.value(value, shape, pointer);
    if (expression.kind !== 'binding' && expression.kind !== 'call') return expression;
    const {type} = shape;
    const isCoerced = type === 'string' || type === 'number' || type === 'boolean';
    return isCoerced || type === 'strings' ? coerced(type, expression) : expression;
  }

  value(value: Json, shape: Shape, pointer: string): Expression {
    const {syntax} = this;
    if (syntax.isBinding(value)) return {kind: 'binding', path: this.path(value[syntax.keys.path])};
    if (syntax.isCall(value)) {
      const call = this.call(value, shape.type, pointer);
      return shape.url ? {...call, givesUrl: true} : call;
    }
    const isRefused = value === null || (isObject(value) && !syntax.hasObjectValues);
    if (shape.type === 'value' && isRefused) {
      const expected = 'a string, a number, a boolean, an array, a binding or a call';
      throw wrongType(pointer, expected, value);
    }
    if (!isContainer(value)) return literal(value);
    if (Array.isArray(value)) return this.#array(value, shape.items ?? ANY, pointer);
    return this.#object(value, shape, pointer);
  }

  /** Reads a dynamic value in one of the protocol's own objects, which no schema has checked. */
  dynamic(value: Json, type: PlainType, pointer: string): Expression {
    const fits = typeof value === type || this.syntax.isBinding(value) || this.syntax.isCall(value);
    if (!fits) throw wrongType(pointer, `a ${type}, a binding or a call`, value);
    return this.value(value, {type}, pointer);
  }

  call(value: Json, wanted: Shape['type'], pointer: string): Call {
    const {syntax} = this;
    const fields = expectFields(value, syntax.call, pointer, 'A call');
    const name = toText(fields[syntax.keys.call]);
    const builtIn = syntax.builtIns.get(name);
    if (builtIn) return this.#builtInCall(name, builtIn, fields, pointer);

    const catalog = this.#context.catalogFor(fields.catalogId, `${pointer}/catalogId`);
    const definition = catalog.functions.get(name)?.definition();
    if (!definition) {
      throw invalid(
        `${pointer}/${syntax.keys.call}`,
        describeUnknownFunction(name, catalog, this.#context.catalogs),
      );
    }
    if (this.#caller === 'renderer' && !mayCall('renderer', definition)) {
      throw invalid(pointer, `Only the agent may call ${quote(name)}; a component may not.`);
    }
    if (typeof fields.returnType === 'string') {
      const problem = returnTypeProblem(name, fields.returnType, definition, wanted);
      if (problem) throw invalid(`${pointer}/returnType`, problem);
    }

    const given = isObject(fields.args) ? fields.args : {};
    validate(definition, given, `${pointer}/args`, name, syntax);
    const args = this.#arguments(given, definition, `${pointer}/args`);
    const template = name === FORMAT_STRING ? given.value : undefined;
    const hasLiteralTemplate = typeof template === 'string';
    if (hasLiteralTemplate) this.#noteTemplate(template);
    return {kind: 'call', name, args, catalog, hasLiteralTemplate};
  }

  protected path(text: Value): Path {
    const path = parsePath(toText(text));
    this.reads.push(path);
    return path;
  }

  #array(values: Json[], shape: Shape, pointer: string): Expression {
    if (!shape.type && !values.some(isContainer)) return literal(values);
    const drawsEachItem = Object.values(shape.props ?? {}).some(({type}) => type);
    if (drawsEachItem) this.listedParts += values.length;
    const items = values.map(
      (value, index) => this.prop(value, shape, `${pointer}/${index}`) ?? literal(null),
    );
    if (!items.every((item) => item.kind === 'literal')) return {kind: 'array', items};
    return literal(items.map(({value}) => value ?? null));
  }

  #object(object: JsonObject, shape: Shape, pointer: string): Expression {
    const entries: [string, Expression][] = [];
    for (const key in object) {
      const memberPointer = `${pointer}/${escapeKey(key)}`;
      const expression = this.prop(object[key], propShape(shape, key) ?? ANY, memberPointer);
      if (expression) entries.push([this.syntax.dataKey(key, pointer), expression]);
    }
    const value: JsonObject = {};
    for (const [key, expression] of entries) {
      if (expression.kind !== 'literal') return {kind: 'object', entries};
      setOwn(value, key, expression.value ?? null);
    }
    return literal(value);
  }

  #arguments(given: JsonObject, definition: Definition, pointer: string): Entries {
    return Object.keys(given).map((key) => {
      const argumentPointer = `${pointer}/${escapeKey(key)}`;
      if (given[key] === null && !this.syntax.hasObjectValues) {
        throw invalid(argumentPointer, `${quote(key)} cannot be null; leave it out.`);
      }
      return [key, this.value(given[key], propShape(definition, key) ?? ANY, argumentPointer)];
    });
  }

  #builtInCall(name: string, builtIn: BuiltInFunction, fields: JsonObject, pointer: string): Call {
    if (fields.catalogId !== undefined) {
      throw invalid(`${pointer}/catalogId`, `${name} belongs to no catalog.`);
    }
    const optional = Object.fromEntries(
      Object.keys(builtIn.args).map((key) => [key, 'any' as const]),
    );
    const given = expectFields(fields.args ?? {}, {optional}, `${pointer}/args`, name);
    this.#noteRowIndex();
    const args: Entries = Object.keys(given).map((key) => [
      key,
      this.dynamic(given[key], builtIn.args[key], `${pointer}/args/${key}`),
    ]);
    return {kind: 'call', name, args};
  }

  #noteRowIndex(): void {
    this.readsRowIndex = true;
    this.reads.push(CURRENT_ITEM);
  }

  #noteTemplate(text: string): void {
    const parts = this.#context.template(text);
    // A malformed template is valid by the schema. It is reported when it is shown.
    if (!(parts instanceof Fault)) this.#noteReads(parts);
  }

  #noteReads(parts: readonly Expression[]): void {
    for (const part of parts) {
      if (part.kind === 'binding') this.reads.push(part.path);
      if (part.kind === 'call' && this.syntax.builtIns.has(part.name)) this.#noteRowIndex();
      this.#noteReads(innerExpressions(part));
    }
  }
}
