import type {Catalog} from '../../catalog/catalog.js';
import type {Shape} from '../../catalog/definition.js';
import {validate} from '../../catalog/validate.js';
import {toText} from '../../util/coerce.js';
import type {Syntax} from '../../protocol/dialect.js';
import {Fault, invalid, quote} from '../../protocol/errors.js';
import {expectFields, wrongType} from '../../protocol/fields.js';
import {
  getOwn,
  isContainer,
  isObject,
  type Json,
  type JsonObject,
  setOwn,
  type Value,
} from '../../util/json.js';
import {escapeKey, parsePath, type Path} from '../../util/pointer.js';
import {suggest} from '../../protocol/suggest.js';
import {
  type Call,
  type Entries,
  type Expression,
  INDEX,
  literal,
} from '../expressions/expression.js';
import type {Action, Check, Edge} from './plan.js';
import {CURRENT_ITEM} from '../data/scope.js';

/** What reading a record needs to know of its surface. */
export interface ReadContext {
  readonly catalog: Catalog | undefined;
  catalogFor(id: Value, path: string): Catalog;
  readonly syntax: Syntax;
  /** A parsed `formatString` template, or the reason why there is none. */
  template(text: string): readonly Expression[] | Fault;
}

const ANY: Shape = {};
const VALUE: Shape = {type: 'value'};
const RETURN_TYPES = ['string', 'number', 'boolean', 'array', 'object', 'any', 'void'];
const TEMPLATE_FIELDS = {required: {componentId: 'string', path: 'string'}} as const;
const ACTION_FIELDS = {optional: {event: 'object', functionCall: 'object'}} as const;

const isLiteral = (expression: Expression): expression is Expression & {kind: 'literal'} =>
  expression.kind === 'literal';

/**
 * Reads the values of one record into expressions, and takes out its children and actions. It checks the protocol's
 * own types as it goes, and each call against the schema of its function. Paths in faults start at the record.
 */
export class ValueReader {
  readonly edges: Edge[] = [];
  readonly reads: Path[] = [];
  actions: Map<string, Action> | undefined;
  /** The tabs, options and the like (listed objects with something dynamic in their schema), and the weight of checks. */
  parts = 0;
  readonly #context: ReadContext;
  readonly #syntax: Syntax;
  readonly #isAgent: boolean;

  constructor(context: ReadContext, isAgent = false) {
    this.#isAgent = isAgent;
    this.#context = context;
    this.#syntax = context.syntax;
  }

  /** Undefined for children and actions, which never reach the element. */
  prop(value: Json, shape: Shape, pointer: string): Expression | undefined {
    if (shape.type === 'child' || shape.type === 'children')
      return void this.edges.push(this.#edge(value, shape, pointer));
    if (shape.type === 'action')
      return void (this.actions ??= new Map()).set(pointer.slice(1), this.#action(value, pointer));
    const expression = this.#value(value, shape, pointer);
    const isDynamic = expression.kind === 'binding' || expression.kind === 'call';
    return isDynamic && shape.type && shape.type !== 'value'
      ? {kind: 'coerced', to: shape.type, inner: expression}
      : expression;
  }

  checks(rules: Json, pointer: string): Check[] {
    if (!Array.isArray(rules)) throw wrongType(pointer, 'an array', rules);
    return rules.map((rule, index) => {
      const place = `${pointer}/${index}`;
      // A check may be written flat, with the call's keys beside its message.
      const {message, ...call} = isObject(rule) ? rule : ({} as JsonObject);
      const isFlat = this.#syntax.isCall(call);
      const {condition} = expectFields(
        isFlat ? {condition: call, ...(message !== undefined && {message})} : rule,
        this.#syntax.check,
        place,
        'A check',
      );
      this.parts += (100 + toText(message).length) / 1000;
      return {
        condition: this.#dynamic(condition, 'boolean', isFlat ? place : `${place}/condition`),
        message: message as string | undefined,
      };
    });
  }

  accessibility(value: Json, pointer: string): Expression {
    const fields = expectFields(value, this.#syntax.accessibility, pointer, '"accessibility"');
    const entries = Object.keys(this.#syntax.accessibility.optional!)
      .filter((key) => key in fields)
      .map((key): [string, Expression] => {
        const to = key === 'hidden' ? 'boolean' : 'string';
        return [
          key,
          {kind: 'coerced', to, inner: this.#dynamic(fields[key], to, `${pointer}/${key}`)},
        ];
      });
    return {kind: 'object', entries};
  }

  /** A dynamic value in one of the protocol's own objects, which no schema has checked. */
  #dynamic(value: Json, type: 'string' | 'number' | 'boolean', pointer: string): Expression {
    if (typeof value !== type && !this.#isExpression(value))
      throw wrongType(pointer, `a ${type}, a binding or a call`, value);
    return this.#value(value, {type}, pointer);
  }

  #isExpression(value: Json): boolean {
    return this.#syntax.isBinding(value) || this.#syntax.isCall(value);
  }

  #value(value: Json, shape: Shape, pointer: string): Expression {
    if (this.#syntax.isBinding(value)) {
      const path = parsePath(value[this.#syntax.keys.path] as string);
      this.reads.push(path);
      return {kind: 'binding', path};
    }
    if (this.#syntax.isCall(value)) return this.#call(value, shape.type, pointer);
    if (
      shape.type === 'value' &&
      (value === null || (isObject(value) && !this.#syntax.hasObjectValues))
    ) {
      throw wrongType(
        pointer,
        'a string, a number, a boolean, an array, a binding or a call',
        value,
      );
    }
    if (!isContainer(value)) return literal(value);
    return Array.isArray(value)
      ? this.#array(value, shape.items ?? ANY, pointer)
      : this.#object(value, shape, pointer);
  }

  #array(values: Json[], shape: Shape, pointer: string): Expression {
    if (!shape.type && !values.some(isContainer)) return literal(values);
    if (Object.values(shape.props ?? ANY).some(({type}: Shape) => type))
      this.parts += values.length;
    const items = values.map(
      (value, index) => this.prop(value, shape, `${pointer}/${index}`) ?? literal(null),
    );
    return items.every(isLiteral)
      ? literal(items.map(({value}) => value!))
      : {kind: 'array', items};
  }

  #object(object: JsonObject, shape: Shape, pointer: string): Expression {
    const entries: [string, Expression][] = [];
    for (const key in object) {
      const expression = this.prop(
        object[key],
        (getOwn(shape.props, key) as Shape | undefined) ?? ANY,
        `${pointer}/${escapeKey(key)}`,
      );
      if (expression) entries.push([this.#syntax.dataKey?.(key, pointer) ?? key, expression]);
    }
    const value: JsonObject = {};
    for (const [key, expression] of entries) {
      if (!isLiteral(expression)) return {kind: 'object', entries};
      setOwn(value, key, expression.value!);
    }
    return literal(value);
  }

  #call(value: JsonObject, wanted: Shape['type'], pointer: string): Call {
    const fields = expectFields(value, this.#syntax.call, pointer, 'A call');
    const name = fields[this.#syntax.keys.call] as string;
    if (name === INDEX && this.#syntax.hasIndex) return this.#index(fields, pointer);
    const catalog = this.#context.catalogFor(fields.catalogId, `${pointer}/catalogId`);
    const definition = catalog.functions.get(name)?.definition();
    if (!definition) {
      throw invalid(
        `${pointer}/${this.#syntax.keys.call}`,
        `${quote(name)} is not a function of this catalog${suggest(name, [...catalog.functions.keys()])}`,
      );
    }
    if (definition.allowedCallers === 'agentOnly' && !this.#isAgent)
      throw invalid(pointer, `Only the agent may call ${quote(name)}; a component may not.`);
    if (fields.returnType !== undefined)
      this.#checkReturnType(
        fields.returnType as string,
        definition.returnType,
        wanted,
        name,
        `${pointer}/returnType`,
      );

    const given = (fields.args ?? {}) as JsonObject;
    validate(definition, given, `${pointer}/args`, name, this.#syntax);
    const args = Object.keys(given).map((key): [string, Expression] => {
      const place = `${pointer}/args/${escapeKey(key)}`;
      if (given[key] === null && !this.#syntax.hasObjectValues)
        throw invalid(place, `${quote(key)} cannot be null; leave it out.`);
      return [
        key,
        this.#value(given[key], (getOwn(definition.props, key) as Shape | undefined) ?? ANY, place),
      ];
    });
    const hasLiteralTemplate = name === 'formatString' && typeof given.value === 'string';
    if (hasLiteralTemplate) this.#noteReads(this.#context.template(given.value as string));
    return {kind: 'call', name, args, catalog, hasLiteralTemplate};
  }

  #index({args = {}, catalogId}: JsonObject, pointer: string): Call {
    if (catalogId !== undefined)
      throw invalid(`${pointer}/catalogId`, `${INDEX} belongs to no catalog.`);
    const {offset = 0} = expectFields(args, {optional: {offset: 'any'}}, `${pointer}/args`, INDEX);
    this.reads.push(CURRENT_ITEM);
    return {
      kind: 'call',
      name: INDEX,
      args: [['offset', this.#dynamic(offset, 'number', `${pointer}/args/offset`)]],
    };
  }

  #checkReturnType(
    stated: string,
    declared: string | undefined,
    wanted: Shape['type'],
    name: string,
    pointer: string,
  ): void {
    const needed = wanted === 'strings' ? 'array' : wanted === 'value' ? undefined : wanted;
    const choices = declared ? [declared] : RETURN_TYPES;
    if (!choices.includes(stated))
      throw invalid(pointer, `${name} does not return ${quote(stated)}${suggest('', choices)}`);
    if (needed && stated !== needed)
      throw invalid(
        pointer,
        `A call here must return ${quote(needed)}, but ${name} returns ${quote(stated)}.`,
      );
  }

  #noteReads(parts: readonly Expression[] | Fault): void {
    // A malformed template is valid by the schema. It is reported when it is shown.
    if (parts instanceof Fault) return;
    for (const part of parts) {
      if (part.kind === 'binding') this.reads.push(part.path);
      if (part.kind !== 'call') continue;
      if (part.name === INDEX) this.reads.push(CURRENT_ITEM);
      this.#noteReads(part.args.map(([, argument]) => argument));
    }
  }

  #edge(value: Json, shape: Shape, pointer: string): Edge {
    const slot = pointer === '/child' || pointer === '/children' ? '' : pointer.slice(1);
    if (shape.type === 'children' && isObject(value)) {
      const {componentId, path} = expectFields(value, TEMPLATE_FIELDS, pointer, 'A template');
      const template = parsePath(path as string);
      this.reads.push(template);
      return {slot, pointer, ids: [componentId as string], template};
    }
    if (shape.type === 'child') {
      if (typeof value !== 'string')
        throw wrongType(pointer, 'a string: the id of a component', value);
      return {slot, pointer, ids: [value]};
    }
    if (!Array.isArray(value))
      throw wrongType(pointer, 'an array of component ids, or {componentId, path}', value);
    const wrong = value.findIndex((id) => typeof id !== 'string');
    if (wrong >= 0)
      throw wrongType(
        `${pointer}/${wrong}`,
        'a string: the id of a component that is listed on its own',
        value[wrong],
      );
    return {slot, pointer, ids: value as string[]};
  }

  /** An action is resolved when it is raised, so what it reads does not count among the record's reads. */
  #action(value: Json, pointer: string): Action {
    const reads = this.reads.length;
    const {event, functionCall} = expectFields(value, ACTION_FIELDS, pointer, 'An action');
    if (!event === !functionCall)
      throw invalid(pointer, 'An action needs either "event" or "functionCall".');
    const action = event
      ? this.#event(event, `${pointer}/event`)
      : {call: this.#call(functionCall as JsonObject, undefined, `${pointer}/functionCall`)};
    this.reads.length = reads;
    return action;
  }

  #event(event: Json, pointer: string): Action {
    const {
      name,
      context = {},
      userMessage,
    } = expectFields(event, this.#syntax.event, pointer, 'An event');
    const entries: Entries = Object.entries(context!).map(([key, value]) => [
      key,
      this.#value(value as Json, VALUE, `${pointer}/context/${escapeKey(key)}`),
    ]);
    return {
      name: name as string,
      context: entries,
      userMessage:
        userMessage === undefined
          ? undefined
          : this.#dynamic(userMessage, 'string', `${pointer}/userMessage`),
    };
  }
}
