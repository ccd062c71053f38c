import {isTemplateWords} from '../../engine/expressions/expression-parser.js';
import type {Expression} from '../../engine/expressions/expression.js';
import {Fault} from '../../protocol/errors.js';
import {isContainer, type Json, type JsonObject} from '../../util/json.js';
import {parsePath} from '../../util/pointer.js';
import type {Target} from '../compile/target.js';
import {templateIn} from '../compile/template-text.js';
import {BINARY_OPERATORS, FORMAT_STRING, IF, NOT, TRUTHY} from '../operators.js';
import {signatureOf} from '../signature.js';
import {OPENING} from '../syntax/interpolation.js';
import {quoted, writeList, writeMap, writePath} from './literals.js';
import {Unsayable} from './unsayable.js';
import {writeCall} from './write-call.js';

/** Source, and how tightly its outermost operator binds. */
interface Printed {
  readonly source: string;
  readonly precedence: number;
}

const LOOSEST = 0;
const TIGHTEST = Infinity;
const OPERATORS = new Map(
  Object.entries(BINARY_OPERATORS).map(([sign, {call, precedence}]) => [
    call as string,
    {sign, precedence},
  ]),
);
const NEEDS_ESCAPE_IN_TEMPLATE = /['"\\{}\p{Cc}]/u;
const BREAKS_RAW_STRING = /"""|"$|\r/;

const atom = (source: string): Printed => ({source, precedence: TIGHTEST});

function bracketed({source, precedence}: Printed, least: number): string {
  return precedence < least ? `(${source})` : source;
}

/** Writes literals, bindings and calls, with operators and `${...}` where they mean the same. */
export class ValuePrinter {
  readonly #target: Target;
  readonly #isInTemplate: boolean;

  constructor(target: Target, isInTemplate = false) {
    this.#target = target;
    this.#isInTemplate = isInTemplate;
  }

  value(value: Json): string {
    return this.#value(value).source;
  }

  /** For a place that asks only whether its value is truthy. */
  condition(value: Json): string {
    return this.#condition(value).source;
  }

  /** As a plain call, even if an operator stands for it. */
  call(name: string, args: JsonObject): string {
    const entry = this.#target.catalog.functions.get(name);
    const sources = Object.entries(args).map(([key, value]): [string, string] => [
      key,
      this.value(value),
    ]);
    return writeCall(name, entry ? signatureOf(entry) : [], new Map(sources));
  }

  #value(value: Json): Printed {
    if (typeof value === 'string') return atom(this.#string(value));
    if (!isContainer(value)) return atom(String(value));
    if (Array.isArray(value)) return atom(writeList(value.map((item) => this.value(item))));
    const path = this.#target.pathOf(value);
    if (path !== undefined) return atom(writePath(parsePath(path), (key) => this.#string(key)));
    const template = templateIn(value, this.#target);
    if (template !== undefined) return atom(this.#template(template));
    const call = this.#target.callOf(value);
    if (call) return this.#operation(call.name, call.args) ?? atom(this.call(call.name, call.args));
    const entries = Object.entries(value).map(([key, member]): [string, string] => [
      this.#target.syntax.dataKey(key, ''),
      this.value(member),
    ]);
    return atom(writeMap(entries));
  }

  /** Elsewhere `a || b` is one of the two, and not true or false. */
  #condition(value: Json): Printed {
    const {name = '', args = {}} = this.#target.callOf(value) ?? {};
    if (name === TRUTHY && isContainer(args.value)) return this.#condition(args.value);
    const operator = OPERATORS.get(name);
    if (!operator || !Array.isArray(args.values)) return this.#value(value);
    const {sign, precedence} = operator;
    const operands = args.values.map((each) => bracketed(this.#condition(each), precedence + 1));
    return {source: operands.join(` ${sign} `), precedence};
  }

  #operation(name: string, args: JsonObject): Printed | undefined {
    const keys = Object.keys(args).sort().join();
    if (name === NOT && keys === 'value') {
      return atom(`!${bracketed(this.#condition(args.value), TIGHTEST)}`);
    }
    if (name === IF && keys === 'condition,else,then') {
      const condition = bracketed(this.#condition(args.condition), LOOSEST + 1);
      const source = `${condition} ? ${this.value(args.then)} : ${this.value(args.else)}`;
      return {source, precedence: LOOSEST};
    }
    const operator = OPERATORS.get(name);
    if (!operator || keys !== 'a,b') return undefined;
    const {sign, precedence} = operator;
    // Beside text, + joins and does not add.
    if (sign === '+' && (this.#mayBeText(args.a) || this.#mayBeText(args.b))) return undefined;
    const left = bracketed(this.#value(args.a), precedence);
    const right = bracketed(this.#value(args.b), precedence + 1);
    return {source: `${left} ${sign} ${right}`, precedence};
  }

  #mayBeText(value: Json | undefined): boolean {
    const call = this.#target.callOf(value);
    if (!call) return typeof value === 'string';
    if (call.name === IF) return this.#mayBeText(call.args.then) || this.#mayBeText(call.args.else);
    return this.#target.catalog.functions.get(call.name)?.definition().returnType === 'string';
  }

  #string(text: string): string {
    if (this.#isInTemplate) {
      if (NEEDS_ESCAPE_IN_TEMPLATE.test(text)) throw new Unsayable();
      return `'${text}'`;
    }
    if (!text.includes(OPENING)) return quoted(text);
    if (BREAKS_RAW_STRING.test(text)) throw new Unsayable();
    return `r"""${text}"""`;
  }

  /** The reader also takes a template as the protocol writes it, which is longer. */
  #template(template: string): string {
    const parts = this.#target.template(template);
    if (parts instanceof Fault || this.#isInTemplate) throw new Unsayable();
    const inner = new ValuePrinter(this.#target, true);
    const pieceOf = (part: Expression): string =>
      part.kind === 'literal' && isTemplateWords(part)
        ? String(part.value).replaceAll(OPENING, () => `\\${OPENING}`)
        : `${OPENING}${inner.value(this.#asJson(part))}}`;
    try {
      return quoted(parts.map(pieceOf).join(''));
    } catch (error) {
      if (!(error instanceof Unsayable)) throw error;
      return `${FORMAT_STRING}(${quoted(template)})`;
    }
  }

  #asJson(part: Expression): Json {
    if (part.kind === 'binding') return this.#target.binding(part.path);
    if (part.kind === 'literal') return part.value ?? '';
    if (part.kind !== 'call') throw new Unsayable();
    const args = part.args.map(([key, argument]) => [key, this.#asJson(argument)]);
    return this.#target.call(part.name, Object.fromEntries(args) as JsonObject);
  }
}
