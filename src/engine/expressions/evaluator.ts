import type {Catalog} from '../../catalog/catalog.js';
import type {FunctionContext} from '../../catalog/functions.js';
import {search} from '../../pattern/search.js';
import {toBoolean, toNumber, toStrings, toText} from '../../util/coerce.js';
import {causeOf, Fault, quote} from '../../protocol/errors.js';
import {
  clone,
  isContainer,
  type Json,
  type JsonObject,
  setOwn,
  type Value,
} from '../../util/json.js';
import {overLimit} from '../../protocol/limits.js';
import {type Keys, parsePath, valueAt} from '../../util/pointer.js';
import {suggest} from '../../protocol/suggest.js';
import {type Call, type Entries, type Expression, INDEX} from './expression.js';
import {absoluteKeys, type Scope} from '../data/scope.js';
import type {Surface} from '../surface.js';

/** What only the action of a real click or key press may do. */
export interface Effects {
  write(keys: Keys, value: Value): void;
  open(url: string): void;
}

/** Gives the agent's answer to a call, or throws `Waiting`. */
export type AgentCaller = (
  call: Call,
  args: JsonObject,
  scope: Scope,
  evaluator: Evaluator,
) => Value;

/** No fault at all: a value is not there yet. It ends the evaluation, so that outer calls wait too. */
export class Waiting extends Fault {
  constructor(readonly until?: Promise<unknown>) {
    super('EXPRESSION_FAILED', 'The agent has not answered yet.');
  }
}

const STEPS_PER_CALL = 40;
const CHARACTERS_PER_STEP = 8;
const STEPS_PER_MILLISECOND = 25_000;
const COERCIONS = {string: toText, number: toNumber, boolean: toBoolean, strings: toStrings};

const failed = (message: string): Fault => new Fault('EXPRESSION_FAILED', message);

/** Computes expressions against one state of a surface's data, within one budget of work. */
export class Evaluator {
  /** Set when a result may depend on more than the paths that its plan lists. */
  isVolatile = false;
  /** If given, it collects each path that is read. */
  reads: Keys[] | undefined;
  /** The component that faults are reported for. Without one they are not reported. */
  componentId: string | undefined;
  /** When the action that it evaluates was raised. The agent's earlier answers are not used for that. */
  actionTime: number | undefined;
  /** It evaluates a call that the agent made, and so only functions that the agent may call. */
  isAgentCalling = false;
  readonly #surface: Surface;
  #steps = 0;
  #depth = 0;
  #unusablePatterns: Set<string> | undefined;

  constructor(
    surface: Surface,
    readonly locale: string,
    public root: Value,
  ) {
    this.#surface = surface;
  }

  /** Reports a fault, and gives nothing in place of the value. */
  attempt(expression: Expression, scope: Scope): Value {
    try {
      return this.evaluate(expression, scope);
    } catch (fault) {
      this.report(fault as Fault);
      return expression.kind === 'coerced'
        ? this.#coerce(expression.to as keyof typeof COERCIONS, undefined)
        : undefined;
    }
  }

  report(fault: Fault): void {
    if (this.componentId !== undefined && !(fault instanceof Waiting))
      this.#surface.reportOnce(this.componentId, fault);
  }

  /** Throws a `Fault` if a function fails or a limit is passed. */
  evaluate(expression: Expression, scope: Scope, catalog?: Catalog): Value {
    if (expression.kind === 'literal') return expression.value;
    this.spend(1);
    switch (expression.kind) {
      case 'binding':
        this.reads?.push(absoluteKeys(expression.path, scope));
        return valueAt(expression.path.absolute ? this.root : scope.item, expression.path.keys);
      case 'coerced':
        return this.#coerce(
          expression.to as keyof typeof COERCIONS,
          this.evaluate(expression.inner, scope, catalog),
        );
      case 'array':
        this.spend(expression.items.length);
        return expression.items.map((item) => this.member(item, scope, catalog) ?? null);
      case 'object':
        return this.#entries(expression.entries, (member) => this.member(member, scope, catalog));
      case 'call':
        return this.call(expression, scope, undefined, catalog);
    }
  }

  /** Evaluates a part of a larger value. A call or an action may write that out, so a part bound there costs its size. */
  member(expression: Expression, scope: Scope, catalog?: Catalog): Value {
    const value = this.evaluate(expression, scope, catalog);
    if (expression.kind === 'binding' && (this.#depth || this.reads))
      this.spend(toText(value).length / CHARACTERS_PER_STEP);
    return value;
  }

  call(call: Call, scope: Scope, effects?: Effects, inherited?: Catalog): Value {
    const {name} = call;
    if (name === INDEX && this.#surface.syntax.hasIndex) return this.#index(call, scope, inherited);
    const catalog = call.catalog ?? inherited!;
    const entry = catalog.functions.get(name);
    if (!entry)
      throw failed(
        `${quote(name)} is not a function of this catalog${suggest(name, [...catalog.functions.keys()])}`,
      );
    const {
      returnType,
      requiresUserActivation,
      allowedCallers = 'rendererOnly',
    } = entry.definition();
    if (allowedCallers === (this.isAgentCalling ? 'rendererOnly' : 'agentOnly'))
      throw failed(`${quote(name)} may not be called from here.`);
    // A call inside a template has no catalog of its own, and never goes to the agent.
    const callAgent = call.catalog && !this.isAgentCalling ? this.#surface.callAgent : undefined;
    if (!entry.implementation && !callAgent)
      throw failed(`The function ${quote(name)} is declared, but this page does not implement it.`);
    const needsGesture = (): Fault =>
      failed(
        `${quote(name)} has a side effect, so it runs only as the action of a real click or key press.`,
      );
    if (!effects && ((returnType === 'void' && !this.isAgentCalling) || requiresUserActivation))
      throw needsGesture();

    const {limits} = this.#surface;
    if (this.#depth >= limits.nesting)
      throw overLimit(limits, 'nesting', 'Calls are nested too deeply');
    const threw = (error: unknown): Fault =>
      error instanceof Fault
        ? error
        : failed(`The function ${quote(name)} failed: ${causeOf(error)}`);
    this.#depth++;
    try {
      const args = this.#entries(call.args, (argument) => this.evaluate(argument, scope, catalog));
      this.spend(STEPS_PER_CALL);
      for (const key in args)
        if (typeof args[key] === 'string') this.spend(args[key].length / CHARACTERS_PER_STEP);
      if (!entry.implementation) return callAgent!(call, args, scope, this);
      const granted = (): Effects => {
        if (!effects) throw needsGesture();
        return effects;
      };
      const context: FunctionContext = {
        locale: this.locale,
        interpolate: (template) => this.#interpolate(template, call, scope, catalog),
        matches: (pattern, text) => this.matches(pattern, text),
        write: (path, value) => granted().write(absoluteKeys(parsePath(path), scope), value),
        open: (url) => granted().open(url),
      };
      // A function must not be able to change the model, or put anything but JSON in it. `required` only glances at its value.
      for (const key in args)
        if (isContainer(args[key]) && name !== 'required')
          this.spend(toText((args[key] = clone(args[key]))).length / CHARACTERS_PER_STEP);
      const result: unknown = entry.implementation!(args, context);
      if (!(result instanceof Promise)) return clone(result as Value);
      if (this.isAgentCalling) return result as never;
      result.catch((error: unknown) => this.report(threw(error)));
      if (!effects)
        throw new Error('it returned a promise, but only an action may be asynchronous.');
      return undefined;
    } catch (error) {
      throw threw(error);
    } finally {
      this.#depth--;
    }
  }

  /** A pattern that cannot be used is reported, and passes. */
  matches(pattern: string, text: string): boolean {
    if (this.#unusablePatterns?.has(pattern)) return true;
    this.spend(1);
    const start = performance.now();
    try {
      return search(pattern, text);
    } catch (error) {
      (this.#unusablePatterns ??= new Set()).add(pattern);
      this.report(failed(causeOf(error)));
      return true;
    } finally {
      // One search is bounded, but a thousand rows must not each spend that much.
      this.#steps += (performance.now() - start) * STEPS_PER_MILLISECOND;
    }
  }

  /** Whether there is budget left to read a text. If not, that is reported. */
  affords(text: string): boolean {
    try {
      this.spend(text.length / CHARACTERS_PER_STEP);
      return true;
    } catch (fault) {
      this.report(fault as Fault);
      return false;
    }
  }

  spend(steps: number): void {
    const {limits} = this.#surface;
    if ((this.#steps += steps) > limits.work)
      throw overLimit(limits, 'work', 'The surface takes too many steps to compute');
  }

  #index({args}: Call, scope: Scope, catalog: Catalog | undefined): number {
    if (scope.index === undefined) throw failed(`${INDEX} can be used only inside a template.`);
    return (
      scope.index +
      (toNumber(
        this.#entries(args, (argument) => this.evaluate(argument, scope, catalog)).offset,
      ) ?? 0)
    );
  }

  #entries(entries: Entries, evaluate: (expression: Expression) => Value): JsonObject {
    const object: JsonObject = {};
    this.spend(entries.length);
    for (const [key, expression] of entries) setOwn(object, key, evaluate(expression) as Json);
    return object;
  }

  #coerce(to: keyof typeof COERCIONS, value: Value): Value {
    const result = COERCIONS[to](value);
    // Turning a container into text or into a list costs as much as it is long.
    if (isContainer(value) && typeof result !== 'boolean')
      this.spend((result as string | undefined)?.length ?? 0);
    return result;
  }

  #interpolate(template: string, call: Call, scope: Scope, catalog: Catalog): string {
    if (!template.includes('${')) return template;
    this.isVolatile ||= !call.hasLiteralTemplate;
    this.spend(template.length);
    const parts = this.#surface.template(template);
    if (parts instanceof Fault) throw parts;
    const {limits} = this.#surface;
    let text = '';
    for (const part of parts) {
      text += this.#coerce('string', this.evaluate(part, scope, catalog)) as string;
      if (text.length > limits.text)
        throw overLimit(limits, 'text', 'An expression produces too much text');
    }
    return text;
  }
}
