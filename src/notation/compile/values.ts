import {propShape} from '../../catalog/definition.js';
import type {FunctionEntry} from '../../catalog/entries.js';
import {hasSideEffect, mannerOf} from '../../catalog/functions.js';
import type {Slot} from '../../engine/repair/slot.js';
import {quote} from '../../protocol/errors.js';
import {suggest} from '../../protocol/suggest.js';
import {isContainer, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {BINARY_OPERATORS, FORMAT_STRING, IF, NOT, TRUTHY} from '../operators.js';
import {ANY, type Parameter, parameter, signatureOf} from '../signature.js';
import {
  OPENING,
  type Piece,
  splitBareBraces,
  splitInterpolations,
} from '../syntax/interpolation.js';
import {
  type BinaryNode,
  type CallNode,
  type ConditionalNode,
  isLeftOut,
  isOpen,
  type MapNode,
  type NameNode,
  type Node,
  type Place,
  type StringNode,
} from '../syntax/nodes.js';
import {parseInterpolation} from '../syntax/parser.js';
import {argumentNamed, type Arguments, bindArguments, describeSignature} from './arguments.js';
import {calleeOf, failAsUnknown, isComponent} from './callee.js';
import type {Compilation} from './compilation.js';
import {fitLiteral, isStaticText} from './literals.js';
import {joinAsText} from './template-text.js';

/** A place that asks only whether its value is truthy. */
export const CONDITION = parameter('condition');
export const TEXT_SLOT = parameter('text', {type: 'string'});

const CHARACTERS_PER_STEP = 100;
const BOOLEAN_TYPES: readonly unknown[] = ['boolean', 'validationResult'];
const NOT_VALUES = {
  component: 'is a component, and a value is expected here; check the order of the arguments.',
  event: 'is an action, and a value is expected here; check the order of the arguments.',
  template: 'can only be the children of a component.',
};

function itemSlotOf({shape, schema}: Slot): Slot {
  const inner = shape.items ?? (shape.type === 'strings' ? TEXT_SLOT.shape : {});
  return {shape: inner, schema: schema.items()};
}

/** The operands of a row of one operator, such as `a || b || c`. */
function operandsOf(node: BinaryNode): Node[] {
  const {left, right, operator} = node;
  const goesOn = left.kind === 'binary' && left.operator === operator;
  return goesOn ? [...operandsOf(left), right] : [left, right];
}

/** Compiles what is neither a component nor an action into literals, bindings and calls. */
export class ValueCompiler {
  readonly #compilation: Compilation;
  readonly #target: Compilation['target'];

  constructor(compilation: Compilation) {
    this.#compilation = compilation;
    this.#target = compilation.target;
  }

  value(node: Node, slot: Slot = ANY): Json {
    if (node.kind !== 'name' || !node.isInString) return this.#resolved(node, slot);
    // In `${name}` Express has a relative path, so only the name of a value stands for that value.
    // Until it is written the path is blank, which keeps the text around it in its place.
    const compilation: Compilation = this.#compilation;
    const defined = compilation.definitions.get(node.name);
    const isValue = defined && !compilation.isInside(defined) && !isComponent(defined, compilation);
    const value = isValue ? compilation.attempt(() => this.#resolved(node, slot)) : undefined;
    return value === undefined ? this.#target.binding({absolute: false, keys: [node.name]}) : value;
  }

  #resolved(start: Node, slot: Slot): Json {
    const compilation: Compilation = this.#compilation;
    const resolved = compilation.resolve(start);
    const {node} = resolved;
    if (isOpen(node) || ('isLast' in node && node.isLast)) compilation.wait();
    return compilation.inside(resolved, () => this.#compile(node, slot));
  }

  /** A value for a place that takes only `true` as true. */
  boolean(node: Node): Json {
    const value = this.value(node, CONDITION);
    if (!isContainer(value)) return Boolean(value);
    const needsTest = this.#target.additions.truthy && !this.#isBoolean(value);
    return needsTest ? this.#target.call(TRUTHY, {value}) : value;
  }

  /** A call that an operator or the like stands for. */
  callFor(what: string, at: Place, name: string, args: JsonObject): JsonObject {
    if (this.#target.catalog.functions.has(name)) return this.#target.call(name, args);
    this.#compilation.fail(at, `This catalog cannot compute ${what}; write the result instead.`);
  }

  /** A call of one of the catalog's functions, with arguments that have found their parameters. */
  functionCall(entry: FunctionEntry, bound: Arguments, at: Place): Json {
    const signature = {name: entry.name, positional: signatureOf(entry)};
    const missing = signature.positional.find((each) => each.isRequired && !bound.has(each));
    if (missing) {
      const problem = `${entry.name} needs ${quote(missing.name)}`;
      this.#compilation.fail(at, `${problem}; it is ${describeSignature(signature)}.`);
    }
    const template = entry.name === FORMAT_STRING && argumentNamed(bound, 'value');
    if (template) return this.#formatString(template);
    const args: JsonObject = {};
    for (const [each, node] of bound) setOwn(args, each.name, this.#argument(entry, each, node));
    return this.#target.call(entry.name, args);
  }

  #compile(node: Node, slot: Slot): Json {
    const compilation: Compilation = this.#compilation;
    switch (node.kind) {
      case 'literal':
        return node.value === null ? null : fitLiteral(node.value, slot, node.at, compilation);
      case 'string':
        return this.#string(node, slot);
      case 'path':
        return this.#target.binding(node.path);
      case 'name':
        return this.#undefinedName(node, slot);
      case 'list': {
        const itemSlot = itemSlotOf(slot);
        const isOfBooleans = itemSlot.shape.type === 'boolean';
        return node.items.map((item) =>
          isOfBooleans ? this.boolean(item) : this.value(item, itemSlot),
        );
      }
      case 'map':
        return this.#map(node, slot);
      case 'call':
        return this.#call(node);
      case 'not':
        return this.callFor('!', node.at, NOT, {value: this.boolean(node.operand)});
      case 'binary':
        return this.#binary(node, slot);
      case 'conditional':
        return this.#conditional(node, slot);
      case 'check':
        return compilation.fail(node.at, `?${node.name} can only be among a component's checks.`);
      default:
        return compilation.fail(node.at, '_ can only skip an argument; write a value, or null.');
    }
  }

  #undefinedName(node: NameNode, {schema}: Slot): Json {
    const compilation: Compilation = this.#compilation;
    if (!schema.words.includes(node.name)) compilation.failAsUndefined(node);
    compilation.mend(node.at, `Put ${node.name} in quotes.`);
    return node.name;
  }

  #string(node: StringNode, slot: Slot): Json {
    const {value, at} = node;
    const compilation: Compilation = this.#compilation;
    compilation.spend(at, value.length / CHARACTERS_PER_STEP);
    const mayBeTemplate = value.includes('{') && !node.isRaw && !isStaticText(slot);
    const pieces = mayBeTemplate ? this.#piecesOf(node) : [];
    const isTemplate = pieces.length > 1 || (mayBeTemplate && value.includes(OPENING));
    return isTemplate ? this.#interpolate(pieces, at) : fitLiteral(value, slot, at, compilation);
  }

  #piecesOf({value, at}: StringNode): Piece[] {
    const isSound = (source: string): boolean => {
      const {fault} = parseInterpolation(source, at);
      if (fault || !this.#target.additions.interpolation) return false;
      this.#compilation.mend(at, `Put a $ before ${quote(`{${source}}`)}.`);
      return true;
    };
    return splitInterpolations(value).flatMap((piece) =>
      'words' in piece ? splitBareBraces(piece.words, isSound) : piece,
    );
  }

  #interpolate(pieces: readonly Piece[], at: Place): Json {
    const parts = pieces.map((piece) => {
      if ('words' in piece) return piece.words;
      const {value: node, fault} = parseInterpolation(piece.source, at);
      const problem = piece.isClosed ? fault?.message : 'Close it with "}".';
      if (!problem) return this.value(node, TEXT_SLOT);
      // Express lets the keys of a path have spaces in them here.
      if (piece.isClosed && /^\/[^"'()$]+\p{L}$/u.test(piece.source)) {
        return {[this.#target.syntax.keys.path]: piece.source};
      }
      const where = quote(`${OPENING}${piece.source}`);
      return this.#compilation.fail(at, `In ${where}: ${problem} For plain text, write \\\${.`);
    });
    return this.#join(parts, at);
  }

  #join(parts: readonly Json[], at: Place): Json {
    const compilation: Compilation = this.#compilation;
    const text = joinAsText(parts, this.#target);
    if (text === undefined) {
      compilation.fail(at, 'Text cannot have a list or a map in it; put that in the data.');
    }
    if (!isContainer(text)) return text;
    if (!this.#target.additions.interpolation) {
      compilation.fail(at, 'This catalog cannot put values into text; show each on its own.');
    }
    // Each level of strings inside strings doubles the backslashes.
    compilation.spend(at, JSON.stringify(text).length / CHARACTERS_PER_STEP);
    return text;
  }

  #formatString(template: Node): Json {
    const {node} = this.#compilation.resolve(template);
    // Any other text in the data is put in as it is, and never read as a template.
    const isOwn = node.kind === 'path' && this.#compilation.authoredKeys.has(node.path.keys[0]);
    if (isOwn && node.path.absolute) {
      return this.#target.call(FORMAT_STRING, {value: this.#target.binding(node.path)});
    }
    const isText = node.kind === 'string';
    const value = this.value(isText ? {...node, isRaw: false} : template, TEXT_SLOT);
    return this.#join([value], node.at);
  }

  #map({entries, at}: MapNode, {shape, schema}: Slot): JsonObject {
    const {isV1} = this.#target;
    const object: JsonObject = {};
    for (const {key, value} of entries) {
      const inner = propShape(shape, key);
      const slot = inner ? {shape: inner, schema: schema.prop(key)} : ANY;
      setOwn(object, isV1 ? key.replace(/^@/, '@@') : key, this.value(value, slot));
    }
    if (this.#target.isExpression(object)) {
      const fix = 'write $/a for a binding, or put the map in the data';
      this.#compilation.fail(at, `A client would read this map as a binding or a call; ${fix}.`);
    }
    return object;
  }

  #call(node: CallNode): Json {
    const compilation: Compilation = this.#compilation;
    const {name, at} = node;
    const callee = calleeOf(node, compilation);
    if (callee.kind === 'unknown') failAsUnknown(node, compilation);
    if (callee.kind === 'builtIn') return this.#builtInCall(node);
    if (callee.kind !== 'function') {
      return compilation.fail(at, `${name}(...) ${NOT_VALUES[callee.kind]}`);
    }
    const {entry} = callee;
    if (hasSideEffect(entry.definition())) compilation.fail(at, `${name}(...) ${NOT_VALUES.event}`);
    const bound = bindArguments(node, {name, positional: signatureOf(entry)}, compilation);
    return this.functionCall(entry, bound, at);
  }

  #builtInCall(node: CallNode): Json {
    const {name} = node;
    const names = Object.keys(this.#target.syntax.builtIns.get(name)?.args ?? {});
    const positional = names.map((each) => parameter(each));
    const bound = [...bindArguments(node, {name, positional}, this.#compilation)];
    const args = bound.map(([each, value]) => [each.name, this.value(value)] as const);
    return this.#target.call(name, Object.fromEntries(args));
  }

  #argument(entry: FunctionEntry, slot: Parameter, node: Node): Json {
    if (slot.shape.type === 'boolean') return this.boolean(node);
    if (!mannerOf(entry.implementation).perItem?.includes(slot.name)) return this.value(node, slot);
    // The same text for each item would be of no use, so it is the name of a key.
    if (node.kind === 'string' && !node.value.includes(OPENING)) {
      this.#compilation.mend(node.at, `Read ${quote(node.value)} as $${node.value}.`);
      return this.#target.binding({absolute: false, keys: [node.value]});
    }
    return this.value(node, slot.name === 'where' ? CONDITION : slot);
  }

  /** No argument may be null, and what is unset equals "". */
  #operand(node: Node, slot: Slot = ANY): Json {
    return this.value(node, slot) ?? '';
  }

  #binary(node: BinaryNode, slot: Slot): Json {
    const {operator, at} = node;
    if (operator === '&&' || operator === '||') return this.#logic(node, slot);
    const a = this.#operand(node.left);
    const b = this.#operand(node.right);
    if (operator === '+' && [a, b].some((side) => this.#isText(side))) {
      return this.#join([a, b], at);
    }
    return this.callFor(operator, at, BINARY_OPERATORS[operator].call, {a, b});
  }

  /** As in JavaScript, `a || b` is one of the two. For a condition, true or false will do. */
  #logic(node: BinaryNode, slot: Slot): Json {
    const {operator, at} = node;
    const operands = operandsOf(node);
    const asBoolean = (): Json => {
      const values = operands.map((operand) => this.boolean(operand));
      return this.callFor(operator, at, BINARY_OPERATORS[operator].call, {values});
    };
    if (slot === CONDITION) return asBoolean();
    const values = operands.map((operand) => this.#operand(operand, slot));
    const lacksIf = !this.#target.additions.conditional && values.every(isContainer);
    if (lacksIf || values.every((value) => this.#isBoolean(value))) return asBoolean();
    return values.reduceRight((rest, condition) => {
      // It is written twice, so it is paid for twice.
      this.#compilation.spend(at, JSON.stringify(condition).length / 10);
      const branches: JsonObject = operator === '||' ? {then: condition, else: rest} : {then: rest};
      return this.callFor(`${operator} of text`, at, IF, {condition, ...branches});
    });
  }

  #conditional({condition, then, otherwise, at}: ConditionalNode, slot: Slot): Json {
    const args: JsonObject = {
      condition: this.#operand(condition, CONDITION),
      then: this.#operand(then, slot),
    };
    if (!isLeftOut(otherwise)) args.else = this.#operand(otherwise, slot);
    // No schema sees a branch, so a wrong word would show only once its turn comes.
    const {words} = slot.schema;
    for (const branch of [args.then, args.else]) {
      if (typeof branch !== 'string' || !branch || !words.length || words.includes(branch)) {
        continue;
      }
      this.#compilation.report(at, `${quote(branch)} is not allowed here${suggest(branch, words)}`);
    }
    return this.callFor('a ? b : c', at, IF, args);
  }

  #returnTypeOf(value: Json): string | undefined {
    const call = this.#target.callOf(value);
    return call && this.#target.catalog.functions.get(call.name)?.definition().returnType;
  }

  #isBoolean(value: Json): boolean {
    return typeof value === 'boolean' || BOOLEAN_TYPES.includes(this.#returnTypeOf(value));
  }

  #isText(value: Json): boolean {
    const call = this.#target.callOf(value);
    if (call?.name === IF) return [call.args.then, call.args.else].some((b) => this.#isText(b));
    return typeof value === 'string' || this.#returnTypeOf(value) === 'string';
  }
}
