import type {Shape} from '../../catalog/definition.js';
import {invalid} from '../../protocol/errors.js';
import {expectFields, wrongType} from '../../protocol/fields.js';
import {toText} from '../../util/coerce.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import {coerced, type Entries, type Expression} from '../expressions/expression.js';
import {ExpressionReader} from './expression-reader.js';
import type {Action, Check, Edge, EventAction} from './plan.js';

const CONTEXT_VALUE: Shape = {type: 'value'};
const TEMPLATE_FIELDS = {required: {componentId: 'string', path: 'string'}} as const;
const ACTION_FIELDS = {optional: {event: 'object', functionCall: 'object'}} as const;
const DEFAULT_SLOT_POINTERS = ['/child', '/children'];

function readChildIds(value: Json, pointer: string): string[] {
  if (!Array.isArray(value)) {
    throw wrongType(pointer, 'an array of component ids, or {componentId, path}', value);
  }
  if (value.every((id) => typeof id === 'string')) return value;
  const wrong = value.findIndex((id) => typeof id !== 'string');
  const expected = 'a string: the id of a component that is listed on its own';
  throw wrongType(`${pointer}/${wrong}`, expected, value[wrong]);
}

function readChildId(value: Json, pointer: string): string {
  if (typeof value === 'string') return value;
  throw wrongType(pointer, 'a string: the id of a component', value);
}

/** Reads the values of one record. It takes out the protocol's own types, such as children. */
export class ValueReader extends ExpressionReader {
  readonly edges: Edge[] = [];
  actions: Map<string, Action> | undefined;

  /** Gives undefined for children and actions, which never reach the element. */
  override prop(value: Json, shape: Shape, pointer: string): Expression | undefined {
    if (shape.type === 'child' || shape.type === 'children') {
      this.edges.push(this.#edge(value, shape, pointer));
      return undefined;
    }
    if (shape.type === 'action') {
      this.actions ??= new Map();
      this.actions.set(pointer.slice(1), this.#action(value, pointer));
      return undefined;
    }
    return super.prop(value, shape, pointer);
  }

  checks(rules: Json, pointer: string): Check[] {
    if (!Array.isArray(rules)) throw wrongType(pointer, 'an array', rules);
    return rules.map((rule, index) => this.#check(rule, `${pointer}/${index}`));
  }

  accessibility(value: Json, pointer: string): Expression {
    const {fields, types} = this.syntax.accessibility;
    const given = expectFields(value, fields, pointer, '"accessibility"');
    const entries: Entries = Object.entries(types)
      .filter(([key]) => key in given)
      .map(([key, type]) => [
        key,
        coerced(type, this.dynamic(given[key], type, `${pointer}/${key}`)),
      ]);
    return {kind: 'object', entries};
  }

  #check(rule: Json, pointer: string): Check {
    // A check may be written flat, with the call's keys beside its message.
    const {message, ...call}: JsonObject = isObject(rule) ? rule : {};
    const isFlat = this.syntax.isCall(call);
    const nested = isFlat ? {condition: call, ...(message !== undefined && {message})} : rule;
    const {condition} = expectFields(nested, this.syntax.check, pointer, 'A check');
    return {
      condition: this.dynamic(condition, 'boolean', isFlat ? pointer : `${pointer}/condition`),
      message: typeof message === 'string' ? message : undefined,
    };
  }

  #edge(value: Json, shape: Shape, pointer: string): Edge {
    const slot = DEFAULT_SLOT_POINTERS.includes(pointer) ? '' : pointer.slice(1);
    if (shape.type === 'child') return {slot, pointer, ids: [readChildId(value, pointer)]};
    if (!isObject(value)) return {slot, pointer, ids: readChildIds(value, pointer)};
    const {componentId, path} = expectFields(value, TEMPLATE_FIELDS, pointer, 'A template');
    return {slot, pointer, ids: [toText(componentId)], template: this.path(path)};
  }

  #action(value: Json, pointer: string): Action {
    const {event, functionCall} = expectFields(value, ACTION_FIELDS, pointer, 'An action');
    if (Boolean(event) === Boolean(functionCall)) {
      throw invalid(pointer, 'An action needs either "event" or "functionCall".');
    }
    const readCount = this.reads.length;
    const action = event
      ? this.#event(event, `${pointer}/event`)
      : {call: this.call(functionCall, undefined, `${pointer}/functionCall`)};
    // An action is resolved when it is raised, so a change to what it reads redraws nothing.
    this.reads.length = readCount;
    return action;
  }

  #event(event: Json, pointer: string): EventAction {
    const fields = expectFields(event, this.syntax.event, pointer, 'An event');
    const context: Entries = Object.entries(isObject(fields.context) ? fields.context : {}).map(
      ([key, value]) => [
        key,
        this.value(value, CONTEXT_VALUE, `${pointer}/context/${escapeKey(key)}`),
      ],
    );
    const name = toText(fields.name);
    if (fields.userMessage === undefined) return {name, context};
    const words = this.dynamic(fields.userMessage, 'string', `${pointer}/userMessage`);
    return {name, context, userMessage: coerced('string', words)};
  }
}
