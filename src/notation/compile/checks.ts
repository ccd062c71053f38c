import type {FunctionEntry} from '../../catalog/entries.js';
import {isContainer, type Json, type JsonObject} from '../../util/json.js';
import {NOT} from '../operators.js';
import {parameter, signatureOf} from '../signature.js';
import {type Argument, type CallNode, isOpen, type Node} from '../syntax/nodes.js';
import {argumentNamed, bindArguments} from './arguments.js';
import {calleeOf, failAsUnknown} from './callee.js';
import type {Compilation} from './compilation.js';
import type {Target} from './target.js';
import {TEXT_SLOT, type ValueCompiler} from './values.js';

export const REQUIRED = 'required';
/** `?check(condition, message)`, unless the catalog has a function of that name. */
const ANY_CONDITION = {name: 'check', positional: [parameter('condition'), parameter('message')]};
/** These are about the form of a value, and not about whether there is one. */
export const FORMAT_CHECKS = ['email', 'regex', 'length', 'numeric'];

interface Rule {
  readonly condition: Json;
  readonly message?: Node;
  /** The function that it calls with the component's own value. */
  readonly ownCheck?: string;
}

/** A test of a value that also passes while the value is blank. */
export function unlessBlank(test: Json, target: Target): Json {
  const value = target.callOf(test)?.args.value;
  if (value === undefined) return test;
  const isBlank = target.call(NOT, {value: target.call(REQUIRED, {value})});
  return target.call('or', {values: [isBlank, test]});
}

/** Compiles the checks of one component. */
export class CheckCompiler {
  readonly #compilation: Compilation;
  readonly #values: ValueCompiler;
  readonly #ownValue: Node | undefined;

  constructor(compilation: Compilation, values: ValueCompiler, ownValue: Node | undefined) {
    this.#compilation = compilation;
    this.#values = values;
    this.#ownValue = ownValue;
  }

  checks(start: Node): Json[] {
    const rules = this.#rules(start);
    const isOptional = !rules.some(({ownCheck}) => ownCheck === REQUIRED);
    return rules.map((rule) => ({
      condition: isOptional ? this.#unlessBlank(rule) : rule.condition,
      ...this.#message(rule.message),
    }));
  }

  #rules(start: Node): Rule[] {
    const compilation = this.#compilation;
    const resolved = compilation.resolve(start);
    const {node} = resolved;
    if (isOpen(node)) compilation.wait();
    if (node.kind === 'list') {
      return compilation.inside(resolved, () => node.items.flatMap((item) => this.#rules(item)));
    }
    if (node.kind === 'check') return [this.#rule(node)];
    const name = node.kind === 'name' || node.kind === 'call' ? node.name : '';
    if (![REQUIRED, ANY_CONDITION.name, ...FORMAT_CHECKS].includes(name)) {
      if (node.kind === 'name') compilation.failAsUndefined(node);
      compilation.fail(node.at, 'A check starts with "?", as in ?check(condition, "message").');
    }
    compilation.mend(node.at, `Read ${name} as ?${name}.`);
    return [this.#rule({args: [], ...node, kind: 'check', name})];
  }

  #rule(node: CallNode): Rule {
    const compilation = this.#compilation;
    const callee = calleeOf(node, compilation);
    if (callee.kind === 'function') return this.#functionRule(node, callee.entry);
    if (node.name !== ANY_CONDITION.name) failAsUnknown(node, compilation);
    const bound = bindArguments(node, ANY_CONDITION, compilation);
    const condition =
      argumentNamed(bound, 'condition') ??
      compilation.fail(node.at, 'It is ?check(condition, "message").');
    return {condition: this.#values.boolean(condition), message: argumentNamed(bound, 'message')};
  }

  #functionRule({args: written, at}: CallNode, entry: FunctionEntry): Rule {
    const compilation = this.#compilation;
    const positional = signatureOf(entry);
    const kindOf = (argument?: Argument): string | undefined =>
      argument && compilation.resolve(argument.value).node.kind;
    const unnamed = written.filter(({name}) => name === undefined);
    const named = written.filter(({name}) => name !== undefined && name !== 'message');
    const endsWithText = kindOf(unnamed.at(-1)) === 'string';

    const [first] = positional;
    const givenCount = unnamed.length + named.length - (endsWithText ? 1 : 0);
    const lacksValue =
      first?.name === 'value'
        ? [undefined, 'string', 'literal', 'map', 'skip'].includes(kindOf(unnamed[0]))
        : givenCount < positional.filter(({isRequired}) => isRequired).length;
    const isOwn = lacksValue && !named.some(({name}) => name === first.name);
    if (isOwn) {
      const problem = `Nothing here has a value to check; write ?${entry.name}($/path).`;
      unnamed.unshift({value: this.#ownValue ?? compilation.fail(at, problem)});
    }

    const last = positional[unnamed.length - 1];
    const isNeeded = last?.isRequired && !named.some(({name}) => name === last.name);
    const message =
      written.find(({name}) => name === 'message') ??
      (endsWithText && !isNeeded ? unnamed.pop() : undefined);
    const args = [...unnamed, ...named];
    const bound = bindArguments({args}, {name: `?${entry.name}`, positional}, compilation);
    return {
      condition: this.#values.functionCall(entry, bound, at),
      message: message?.value,
      ownCheck: isOwn ? entry.name : undefined,
    };
  }

  /** A field that need not be filled in passes while it is blank. */
  #unlessBlank({condition, ownCheck = ''}: Rule): Json {
    const {target} = this.#compilation;
    const applies = target.additions.truthy && FORMAT_CHECKS.includes(ownCheck);
    return applies ? unlessBlank(condition, target) : condition;
  }

  /** A client has words of its own for a check with none. */
  #message(node: Node | undefined): JsonObject {
    if (!node) return this.#compilation.target.isV1 ? {} : {message: ''};
    const message = this.#values.value(node, TEXT_SLOT);
    if (!isContainer(message)) return {message};
    return this.#compilation.fail(node.at, "A check's message is plain text, with no ${...}.");
  }
}
