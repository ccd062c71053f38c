// Finds the parameter that each argument of a call is for.
import {hasSideEffect} from '../../catalog/functions.js';
import {quote} from '../../protocol/errors.js';
import {suggest} from '../../protocol/suggest.js';
import type {Parameter} from '../signature.js';
import {type CallNode, isLeftOut, isOpen, type Node} from '../syntax/nodes.js';
import {calleeOf, isComponent} from './callee.js';
import type {Compilation} from './compilation.js';

export interface Signature {
  readonly name: string;
  readonly positional: readonly Parameter[];
  /** Those that can only be given by name. */
  readonly named?: readonly Parameter[];
}

/** In the order in which they were written. */
export type Arguments = Map<Parameter, Node>;

export function describeSignature({name, positional}: Signature): string {
  const names = positional.map((each) => (each.isRequired ? each.name : `${each.name}?`));
  return `${name}(${names.join(', ')})`;
}

export function isChecks(start: Node, compilation: Compilation): boolean {
  const {node} = compilation.resolve(start);
  const items = node.kind === 'list' ? node.items : [node];
  return items.some((item) => compilation.resolve(item).node.kind === 'check');
}

function isAction(node: Node, compilation: Compilation): boolean {
  if (node.kind !== 'call') return false;
  const callee = calleeOf(node, compilation);
  return callee.kind === 'function'
    ? hasSideEffect(callee.entry.definition())
    : callee.kind === 'event';
}

function takesNumber({shape, schema}: Parameter): boolean {
  return shape.type === 'number' || schema.types.some((type) => /number|integer/.test(type));
}

/** What tells the parameters that a value suits, if it plainly does not suit this one. */
function testForMisfit(
  node: Node,
  {shape, schema}: Parameter,
  compilation: Compilation,
): ((other: Parameter) => boolean) | undefined {
  const wantsAction = shape.type === 'action';
  if (!wantsAction && isAction(node, compilation)) {
    return (other) => other.shape.type === 'action';
  }
  if (node.kind === 'string' && (wantsAction || schema.words.length)) {
    const takesWord = (other: Pick<Parameter, 'schema'>): boolean =>
      other.schema.words.includes(node.value);
    return takesWord({schema}) ? undefined : takesWord;
  }
  const isNumber = node.kind === 'literal' && typeof node.value === 'number';
  return isNumber && schema.words.length ? takesNumber : undefined;
}

/** `Column(a, b)` for `Column([a, b])`. */
function withChildrenListed(
  values: readonly Node[],
  {name, positional: [first, second]}: Signature,
  compilation: Compilation,
): readonly Node[] {
  const takesChildren = (parameter?: Parameter): boolean =>
    parameter?.shape.type === 'child' || parameter?.shape.type === 'children';
  if (!takesChildren(first) || takesChildren(second) || second?.shape.type) return values;
  const count = values.map((value) => isComponent(value, compilation)).lastIndexOf(true) + 1;
  if (count < 2 || values[0].kind === 'list') return values;
  const {at} = values[0];
  compilation.mend(at, `Put the children of ${name} in a list.`);
  return [{kind: 'list', items: values.slice(0, count), at}, ...values.slice(count)];
}

class Binder {
  readonly bound: Arguments = new Map();
  readonly #signature: Signature;
  readonly #compilation: Compilation;
  #position = 0;

  constructor(signature: Signature, compilation: Compilation) {
    this.#signature = signature;
    this.#compilation = compilation;
  }

  /** As in Express, checks may stand anywhere, and what is no check passes their place by. */
  addPositional(value: Node): void {
    const compilation = this.#compilation;
    const {name, positional} = this.#signature;
    const {node} = compilation.resolve(value);
    const isAtChecks = positional[this.#position]?.isChecks;
    if (!isAtChecks && isChecks(node, compilation)) {
      const checks = positional.find((each) => each.isChecks);
      if (checks) this.#bind(checks, value);
      else {
        compilation.report(value.at, `${name} takes no checks; put them on an input or a button.`);
      }
      return;
    }
    const mayBeChecks = !['string', 'literal', 'path'].includes(node.kind) || isLeftOut(node);
    if (isAtChecks && (!mayBeChecks || this.bound.has(positional[this.#position]))) {
      this.#position++;
    }

    const parameter = positional[this.#position++];
    if (isLeftOut(value) || value.kind === 'unfinished') return;
    if (parameter) this.#bind(this.#betterPlace(node, parameter) ?? parameter, value);
    else this.#report(value, 'There are too many arguments');
  }

  addNamed(given: string, value: Node): void {
    const {name, positional, named = []} = this.#signature;
    const all = [...positional, ...named];
    const names = all.map((each) => each.name);
    const meant = this.#compilation.spelling(given, names, value.at);
    const parameter = all.find((each) => each.name === meant);
    if (!parameter) {
      const hint = suggest(given, names);
      const problem = `${name} has no argument ${quote(given)}`;
      if (hint.endsWith('?')) this.#compilation.report(value.at, problem + hint);
      else this.#report(value, problem);
    } else if (!isLeftOut(value) && value.kind !== 'unfinished') {
      this.#bind(parameter, value);
    }
  }

  #betterPlace(node: Node, parameter: Parameter): Parameter | undefined {
    const compilation = this.#compilation;
    const suits = !isOpen(node) && testForMisfit(node, parameter, compilation);
    if (!suits) return undefined;
    const {name, positional} = this.#signature;
    const places = positional.filter((other) => !this.bound.has(other) && suits(other));
    if (places.length !== 1) return undefined;
    compilation.mend(node.at, `Took an argument of ${name} for its ${quote(places[0].name)}.`);
    return places[0];
  }

  #bind(parameter: Parameter, value: Node): void {
    if (this.bound.has(parameter)) this.#report(value, `${quote(parameter.name)} is given twice`);
    else this.bound.set(parameter, value);
  }

  #report({at}: Node, problem: string): void {
    this.#compilation.report(at, `${problem}; it is ${describeSignature(this.#signature)}.`);
  }
}

/** What has no parameter is reported, and left out. */
export function bindArguments(
  {args}: Pick<CallNode, 'args'>,
  signature: Signature,
  compilation: Compilation,
): Arguments {
  const binder = new Binder(signature, compilation);
  const values = args.filter(({name}) => name === undefined).map(({value}) => value);
  for (const value of withChildrenListed(values, signature, compilation)) {
    binder.addPositional(value);
  }
  for (const {name, value} of args) {
    if (name !== undefined) binder.addNamed(name, value);
  }
  return binder.bound;
}

export function argumentNamed(bound: Arguments, name: string | undefined): Node | undefined {
  return [...bound].find(([parameter]) => parameter.name === name)?.[1];
}
