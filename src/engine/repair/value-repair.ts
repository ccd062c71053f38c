import type {Shape} from '../../catalog/definition.js';
import {hasSideEffect} from '../../catalog/functions.js';
import {quote} from '../../protocol/errors.js';
import {
  describeLeftOutNull,
  describeNumberAsText,
  lastNameIn,
  moveDown,
  type OnRepair,
  withoutNulls,
} from '../../protocol/slips.js';
import {equal, getOwn, isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import {eventIn, flatAction} from './actions.js';
import {
  mayTakeNull,
  type Slot,
  slotFor,
  slotOfEntry,
  slotOfItems,
  slotOfKey,
  takesOnly,
} from './slot.js';
import type {Spelling} from './spelling.js';
import {replaceWord} from './words.js';

/** Takes a record out of the place of a child's id. Gives its id, or undefined if it is none. */
export type LiftChild = (child: JsonObject, pointer: string) => string | undefined;

const CHILD: Shape = {type: 'child'};
const CHILD_LIST = slotFor({items: CHILD});
/** v0.8 has a key around the template. */
const TEMPLATE = slotFor({props: {componentId: CHILD, template: {props: {componentId: CHILD}}}});
const DYNAMIC_VALUE = slotFor({type: 'value'});
/** The agent chooses the keys of a context, and each slip inside one repeats it in its pointer. */
const LONGEST_KEY_ENTERED = 200;
/** What a required prop holds when it holds nothing. A number has no such value. */
const BLANKS: Record<string, Value> = {string: '', boolean: false, strings: [], children: []};

/**
 * Repairs values by the places that they are in. What it cannot be sure of it leaves as it is, for
 * validation to refuse. A result of undefined means that the value is left out.
 */
export class ValueRepair {
  /** The name of an unknown icon that it has replaced. */
  lostIcon: string | undefined;
  readonly #spelling: Spelling;
  readonly #onRepair: OnRepair;
  readonly #liftChild: LiftChild;

  constructor(spelling: Spelling, onRepair: OnRepair, liftChild: LiftChild) {
    this.#spelling = spelling;
    this.#onRepair = onRepair;
    this.#liftChild = liftChild;
  }

  readonly unwrap = (value: Json): Json => this.#spelling.literalIn(value) ?? value;

  value(given: Json, slot: Slot, pointer: string): Value {
    const {shape} = slot;
    const value = this.#withoutNullKeys(given, shape, pointer);
    if (value === null) return this.#null(slot, pointer);
    if (shape.type === 'action') return this.#action(value, pointer);
    const literal = this.#spelling.literalIn(value);
    if (literal !== undefined) {
      const repaired = this.value(literal, slot, pointer);
      if (equal(repaired, literal)) return value;
      return shape.type === 'child' ? repaired : this.#spelling.literal(repaired ?? null, shape);
    }
    if (shape.type === 'child') return this.#child(value, pointer);
    if (shape.type === 'children') return this.#children(value, pointer);
    if (typeof value === 'number') return this.#number(value, slot, pointer);
    if (typeof value === 'string') return this.#word(value, slot, pointer);
    if (Array.isArray(value)) return this.#list(value, slot, pointer);
    if (!isObject(value)) return value;
    const mayBeCall =
      shape.type !== undefined || shape.props || this.#spelling.syntax.isCall(value);
    // A check that is written flat is a call with a key of its own beside it.
    const object = (mayBeCall ? this.#call(value, pointer) : undefined) ?? value;
    return shape.props ? this.members(object, (key) => slotOfKey(slot, key), pointer) : object;
  }

  /** A key without a slot stays, unless it is null. */
  members(
    object: JsonObject,
    slotOf: (key: string) => Slot | undefined,
    pointer: string,
  ): JsonObject {
    const given = withoutNulls(object, pointer, this.#onRepair, (key) => Boolean(slotOf(key)));
    const entries = Object.entries(given).flatMap(([key, value]): [string, Json][] => {
      const slot = slotOf(key);
      const repaired = slot ? this.value(value, slot, `${pointer}/${escapeKey(key)}`) : value;
      return repaired === undefined ? [] : [[key, repaired]];
    });
    return Object.fromEntries(entries);
  }

  /** An object in a place with a type is one of the protocol's own, and none of those has a null. */
  #withoutNullKeys(value: Json, {type}: Shape, pointer: string): Json {
    const mayBeData = !type || (type === 'value' && this.#spelling.syntax.hasObjectValues);
    if (mayBeData || type === 'child' || !isObject(value)) return value;
    const members = Object.values(value);
    const isAllNull = members.length > 0 && members.every((member) => member === null);
    return isAllNull ? null : withoutNulls(value, pointer, this.#onRepair);
  }

  #null(slot: Slot, pointer: string): Value {
    const {shape} = slot;
    if (mayTakeNull(slot)) return null;
    if (!slot.isRequired) {
      this.#onRepair(pointer, describeLeftOutNull(pointer));
      return undefined;
    }
    const blank = shape.url ? undefined : BLANKS[shape.type ?? ''];
    if (blank === undefined) return null;
    this.#onRepair(pointer, `Read the null of ${quote(lastNameIn(pointer))} as ${quote(blank)}.`);
    return this.#spelling.literal(blank, shape);
  }

  #number(value: number, slot: Slot, pointer: string): Json {
    const text = String(value);
    const {words} = slot.schema;
    if (!takesOnly('string', slot) || (words.length && !words.includes(text))) return value;
    this.#onRepair(pointer, describeNumberAsText(value));
    return text;
  }

  #word(word: string, slot: Slot, pointer: string): Json {
    const replacement = replaceWord(word, slot, this.#spelling.hasDrawings);
    if (!replacement) return word;
    this.#onRepair(pointer, replacement.message);
    if (replacement.isNeutral) this.lostIcon = word;
    return replacement.value;
  }

  #list(items: Json[], slot: Slot, pointer: string): Json[] {
    const itemSlot = slotOfItems(slot);
    return items
      .map((item, index) => this.value(item, itemSlot, `${pointer}/${index}`))
      .filter((item) => item !== undefined);
  }

  #child(value: Json, pointer: string): Json {
    const [key, ...otherKeys] = isObject(value) ? Object.keys(value) : [];
    const onlyNames = (key === 'id' || key === 'componentId') && !otherKeys.length;
    const id = onlyNames ? getOwn(value, key) : value;
    if (typeof id === 'number' || (onlyNames && typeof id === 'string')) {
      this.#onRepair(pointer, `Read the child as the id ${quote(String(id))}.`);
      return String(id);
    }
    return (isObject(value) ? this.#liftChild(value, pointer) : undefined) ?? value;
  }

  #children(value: Json, pointer: string): Value {
    if (Array.isArray(value)) return this.#list(value, CHILD_LIST, pointer);
    const isOneChild = typeof value === 'string' || getOwn(value, 'component') !== undefined;
    if (!isOneChild) return this.value(value, TEMPLATE, pointer);
    // A string with a slash or a comma may be a path for a template, or several ids.
    if (typeof value === 'string' && /^$|[/,]/.test(value)) return value;
    this.#onRepair(pointer, 'Put the only child in a list.');
    return this.#spelling.literal([this.#child(value, pointer)], {type: 'children'});
  }

  /** Undefined if it is no call of a function that the catalog has. */
  #call(value: JsonObject, pointer: string): JsonObject | undefined {
    const {syntax, catalog} = this.#spelling;
    const name = value[syntax.keys.call];
    const entry = typeof name === 'string' && !value.catalogId && catalog?.functions.get(name);
    if (!entry) return undefined;
    const slot = slotOfEntry(entry);
    const isArgument = (key: string): boolean => slotOfKey(slot, key) !== undefined;
    const given = withoutNulls(value, pointer, this.#onRepair);
    const call = moveDown(given, 'args', isArgument, pointer, this.#onRepair);
    if (!isObject(call.args)) return call;
    const at = `${pointer}/args`;
    const takesNull = (key: string): boolean =>
      syntax.hasObjectValues || slotOfKey(slot, key)?.isRequired === true;
    const args = withoutNulls(call.args, at, this.#onRepair, takesNull);
    // A blank in the place of a null would change what the function works out.
    const slotOf = (key: string): Slot | undefined => {
      const inner = slotOfKey(slot, key);
      return inner?.isRequired && args[key] === null ? slotFor({}) : inner;
    };
    return {...call, args: this.members(args, slotOf, at)};
  }

  #action(value: Json, pointer: string): Json {
    const name = this.unwrap(value);
    const action = typeof name === 'string' ? {name} : value;
    if (!isObject(action)) return value;
    if (isObject(action.functionCall)) {
      const {functionCall: call} = action;
      return {...action, functionCall: this.#call(call, `${pointer}/functionCall`) ?? call};
    }
    const functionCall = this.#call(action, pointer);
    if (functionCall) {
      this.#onRepair(pointer, 'Moved the call into "functionCall".');
      return {functionCall};
    }

    const at = isObject(action.event) ? `${pointer}/event` : pointer;
    const given = isObject(action.event)
      ? {...action, event: withoutNulls(action.event, at, this.#onRepair)}
      : action;
    const fields = flatAction(given);
    const event = fields && eventIn(fields, this.unwrap);
    if (!event) return value;
    const prop = lastNameIn(pointer);
    if (action !== value || !equal(this.#spelling.action(event, prop), given)) {
      if (action.event === undefined && this.#namesEffect(event.name)) return value;
      this.#onRepair(pointer, `Read the action as the event ${quote(event.name)}.`);
    }
    return this.#spelling.action(this.#withContextRepaired(event, `${at}/context`), prop);
  }

  /** An action that is only the name of such a function may be a call that lacks its arguments. */
  #namesEffect(name: Json): boolean {
    const entry = typeof name === 'string' && this.#spelling.catalog?.functions.get(name);
    return entry ? hasSideEffect(entry.definition()) : false;
  }

  #withContextRepaired(event: JsonObject, pointer: string): JsonObject {
    const {context} = event;
    if (isObject(context)) {
      const slotOf = (key: string): Slot | undefined =>
        key.length <= LONGEST_KEY_ENTERED ? DYNAMIC_VALUE : undefined;
      return {...event, context: this.members(context, slotOf, pointer)};
    }
    if (!Array.isArray(context)) return event;
    // v0.8 lists each key beside its value.
    const entries = context.filter((entry, index) => {
      const isNull = entry === null || getOwn(entry, 'value') === null;
      if (isNull) this.#onRepair(`${pointer}/${index}`, describeLeftOutNull(`${pointer}/${index}`));
      return !isNull;
    });
    return {...event, context: entries};
  }
}
