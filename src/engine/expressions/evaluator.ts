import type {Catalog} from '../../catalog/catalog.js';
import type {FunctionEntry} from '../../catalog/entries.js';
import {
  type CatalogFunction,
  type FunctionContext,
  hasSideEffect,
  isReadOnly,
  type Manner,
  mannerOf,
  mayCall,
} from '../../catalog/functions.js';
import type {TextRange} from '../../markdown/verbatim.js';
import {search} from '../../pattern/search.js';
import {causeOf, Fault} from '../../protocol/errors.js';
import {type Limits, overLimit} from '../../protocol/limits.js';
import type {Syntax} from '../../protocol/syntax.js';
import {toBoolean, toNumber, toStrings, toText} from '../../util/coerce.js';
import type {Zone} from '../../util/dates/zones.js';
import {clone, isContainer, type JsonObject, setOwn, type Value} from '../../util/json.js';
import {type Keys, parsePath, type Path, toPointer} from '../../util/pointer.js';
import {inUrl} from '../../util/url-parameter.js';
import {Rows} from '../data/rows.js';
import {absoluteKeys, CURRENT_ITEM, type Scope, scopeIn, valueIn} from '../data/scope.js';
import {mannerOfCall} from './call-rules.js';
import {bindingOf, type Call, type Coercion, type Entries, type Expression} from './expression.js';
import {isTemplateWords, type TemplateParser} from './expression-parser.js';
import {
  asFault,
  describeUnknownFunction,
  failed,
  functionThrew,
  mayNotCall,
  needsGesture,
  notImplemented,
  PendingValue,
} from './faults.js';
import {ItemCalls, type PlacedCall} from './item-calls.js';
import type {TextTrace} from './text-trace.js';
import {WorkBudget} from './work-budget.js';

/** What only the action of a real click or key press may do. */
export interface Effects {
  write(keys: Keys, value: Value): void;
  open(url: string): void;
}

/** Answers the calls that have no implementation here, in a version that can ask the agent. */
export interface RemoteFunctions {
  /** Gives the answer, or throws `PendingValue`. */
  call(call: Call, args: JsonObject, scope: Scope, evaluator: Evaluator): Value;
}

/** What evaluating needs to know of a surface. */
export interface EvaluationContext {
  /** All that the client has, one of which may have a function that a surface's lacks. */
  readonly catalogs?: readonly Catalog[];
  readonly limits: Limits;
  readonly timeZone: string | undefined;
  readonly syntax: Syntax;
  readonly template: TemplateParser;
  readonly remoteFunctions: RemoteFunctions | undefined;
  /** Reports a fault once, however many rows and updates repeat it. */
  reportOnce(componentId: string, fault: Fault): void;
}

export interface EvaluatorOptions {
  readonly locale: string;
  /** The data that absolute paths read. */
  readonly root: Value;
  readonly componentId?: string;
  /** When the action that it evaluates was raised, on the clock of `performance.now()`. */
  readonly raisedAt?: number;
  readonly budget?: WorkBudget;
}

interface Invocation extends PlacedCall {
  readonly effects?: Effects;
}

const STEPS_PER_CALL = 40;
const COERCIONS = {string: toText, number: toNumber, boolean: toBoolean, strings: toStrings};

/** Computes expressions against one state of a surface's data, within one budget of work. */
export class Evaluator {
  readonly locale: string;
  readonly raisedAt: number | undefined;
  readonly budget: WorkBudget;
  root: Value;
  /** The component that faults are reported for. Without one they are not reported. */
  componentId: string | undefined;
  /** Set when a result may depend on more than the paths that its plan lists. */
  isVolatile = false;
  /** If given, it collects each path that is read. */
  reads: Keys[] | undefined;
  readonly #context: EvaluationContext;
  #callDepth = 0;
  #trace: TextTrace | undefined;
  #unusablePatterns: Set<string> | undefined;
  readonly #itemCalls = new ItemCalls(this);
  /** An exact function asks only for the language, and is called by the ten thousand. */
  #exactContext: FunctionContext | undefined;

  constructor(context: EvaluationContext, options: EvaluatorOptions) {
    this.#context = context;
    this.locale = options.locale;
    this.root = options.root;
    this.componentId = options.componentId;
    this.raisedAt = options.raisedAt;
    this.budget = options.budget ?? new WorkBudget(context.limits);
  }

  /** The zones that the reader may be in. A page knows which, and a server does not. */
  get possibleZones(): readonly Zone[] {
    return [this.#context.timeZone];
  }

  /** Throws a `Fault` if a function fails or a limit is passed. */
  evaluate(expression: Expression, scope: Scope, catalog?: Catalog): Value {
    if (expression.kind === 'literal') return expression.value;
    this.budget.spend(1);
    switch (expression.kind) {
      case 'binding':
        return this.#read(expression.path, scope);
      case 'coerced':
        return this.#coerce(expression.to, this.evaluate(expression.inner, scope, catalog));
      case 'array':
        return this.#array(expression.items, scope, catalog);
      case 'object':
        return this.#object(expression.entries, scope, catalog);
      case 'call': {
        const result = this.#call({
          call: expression,
          scope,
          catalog: expression.catalog ?? catalog,
        });
        return result instanceof Rows ? result.items() : result;
      }
    }
  }

  /** Like `evaluate`, but it reports a fault and gives a blank value in its place. */
  attempt(expression: Expression, scope: Scope): Value {
    try {
      return this.evaluate(expression, scope);
    } catch (error) {
      this.report(asFault(error));
      return expression.kind === 'coerced' ? this.#coerce(expression.to, undefined) : undefined;
    }
  }

  /** Like `attempt`, and it adds to `trace` what went into the result. */
  attemptWithTrace(expression: Expression, scope: Scope, trace: TextTrace): Value {
    this.#trace = trace;
    try {
      return this.attempt(expression, scope);
    } finally {
      this.#trace = undefined;
    }
  }

  /** The list that an expression gives. A filter or a sort keeps each item's place in the data. */
  rows(expression: Expression, scope: Scope, catalog?: Catalog): Rows {
    if (expression.kind === 'call' && mannerOfCall(expression, catalog).picksItems) {
      return this.#call({call: expression, scope, catalog: expression.catalog ?? catalog}) as Rows;
    }
    const list = this.evaluate(expression, scope, catalog);
    return new Rows(list, bindingOf(expression) ?? CURRENT_ITEM, scope);
  }

  /** Like `rows`, but it reports a fault and gives no rows in its place. */
  attemptRows(expression: Expression, scope: Scope): Rows {
    try {
      return this.rows(expression, scope);
    } catch (error) {
      this.report(asFault(error));
      return new Rows(undefined, CURRENT_ITEM, scope, []);
    }
  }

  /** Like `evaluate`, for the same row of other data. */
  evaluateOn(root: Value, expression: Expression, scope: Scope): Value {
    const ownRoot = this.root;
    this.root = root;
    try {
      return this.evaluate(expression, scopeIn(root, scope));
    } finally {
      this.root = ownRoot;
    }
  }

  /** Evaluates part of a larger value. Calls and actions write that out, so it costs its size. */
  member(expression: Expression, scope: Scope, catalog?: Catalog): Value {
    const value = this.evaluate(expression, scope, catalog);
    const isWrittenOut = this.#callDepth > 0 || this.reads !== undefined;
    if (isWrittenOut && expression.kind === 'binding') this.budget.spendOnText(toText(value));
    return value;
  }

  /** Runs a call as the action of a real click or key press. */
  act(call: Call, scope: Scope, effects: Effects): void {
    this.#call({call, scope, catalog: call.catalog, effects});
  }

  /** A pattern that cannot be used is reported, and passes. */
  matches(pattern: string, text: string): boolean {
    if (this.#unusablePatterns?.has(pattern)) return true;
    this.budget.spend(1);
    const start = performance.now();
    try {
      return search(pattern, text);
    } catch (error) {
      this.#unusablePatterns ??= new Set();
      this.#unusablePatterns.add(pattern);
      this.report(failed(causeOf(error)));
      return true;
    } finally {
      // One search is bounded, but a thousand rows must not each spend that much.
      this.budget.chargeTime(performance.now() - start);
    }
  }

  report(fault: Fault): void {
    if (this.componentId === undefined || fault instanceof PendingValue) return;
    this.#context.reportOnce(this.componentId, fault);
  }

  /** Throws if a component may not make this call. */
  protected admit(call: Call, entry: FunctionEntry, isAction: boolean): void {
    const definition = entry.definition();
    if (!mayCall('renderer', definition)) throw mayNotCall(call.name);
    // A call inside a template has no catalog of its own, and never goes to the agent.
    const canAskAgent = call.catalog && this.#context.remoteFunctions;
    if (!entry.implementation && !canAskAgent) throw notImplemented(call.name);
    if (!isAction && hasSideEffect(definition)) throw needsGesture(call.name);
  }

  /** The value of a call whose function returned a promise. */
  protected takePromise(promise: Promise<unknown>, {name}: Call, isAction: boolean): Value {
    promise.catch((error: unknown) => this.report(functionThrew(name, error)));
    if (isAction) return undefined;
    throw new Error('it returned a promise, but only an action may be asynchronous.');
  }

  #read(path: Path, scope: Scope): Value {
    const value = valueIn(this.root, scope, path);
    const isNoted = this.reads !== undefined || this.#trace !== undefined;
    if (!isNoted || !this.#itemCalls.isNewRead(path)) return value;
    this.reads?.push(absoluteKeys(path, scope));
    this.#trace?.push({kind: 'reading', path, scope, value});
    return value;
  }

  #call(invocation: Invocation): Value | Rows {
    const {call, scope, catalog, effects} = invocation;
    const {syntax, limits, remoteFunctions} = this.#context;
    const builtIn = syntax.builtIns.get(call.name);
    if (builtIn) return builtIn.run(this.#arguments(invocation), scope.index);

    const entry = catalog?.functions.get(call.name);
    if (!entry) throw failed(describeUnknownFunction(call.name, catalog, this.#context.catalogs));
    this.admit(call, entry, effects !== undefined);
    if (this.#callDepth >= limits.nesting) {
      throw overLimit(limits, 'nesting', 'Calls are nested too deeply');
    }
    this.#callDepth++;
    try {
      const {implementation} = entry;
      const manner = mannerOf(implementation);
      if (implementation && manner.perItem) {
        return this.#itemCalls.run(invocation, (args) =>
          this.#run(implementation, args, invocation),
        );
      }
      const args = this.#arguments(invocation, manner);
      if (implementation) return this.#run(implementation, args, invocation);
      return remoteFunctions?.call(call, args, scope, this);
    } catch (error) {
      throw functionThrew(call.name, error);
    } finally {
      this.#callDepth--;
    }
  }

  #arguments({call, scope, catalog}: Invocation, {target}: Manner = {}): JsonObject {
    const args = this.#entries(call.args, (argument, name) => {
      const path = name === target && bindingOf(argument);
      return path ? toPointer(absoluteKeys(path, scope)) : this.evaluate(argument, scope, catalog);
    });
    this.budget.spend(STEPS_PER_CALL);
    for (const key in args) {
      if (typeof args[key] === 'string') this.budget.spendOnText(args[key]);
    }
    return args;
  }

  /**
   * Copies go in and come out, so that no function can change the data or add anything but JSON.
   */
  #run(implementation: CatalogFunction, args: JsonObject, invocation: Invocation): Value {
    if (mannerOf(implementation).isExact) {
      this.#exactContext ??= this.#functionContext(invocation);
      return implementation(args, this.#exactContext) as Value;
    }
    if (isReadOnly(implementation)) {
      return implementation(args, this.#functionContext(invocation)) as Value;
    }
    for (const key in args) {
      if (!isContainer(args[key])) continue;
      args[key] = clone(args[key]);
      this.budget.spendOnText(toText(args[key]));
    }
    const result: unknown = implementation(args, this.#functionContext(invocation));
    if (!(result instanceof Promise)) return clone(result as Value);
    return this.takePromise(result, invocation.call, invocation.effects !== undefined);
  }

  #functionContext(invocation: Invocation): FunctionContext {
    const {call, scope, effects} = invocation;
    const granted = (): Effects => {
      if (!effects) throw needsGesture(call.name);
      return effects;
    };
    return {
      locale: this.locale,
      timeZone: this.#context.timeZone,
      interpolate: (template) => this.#interpolate(template, invocation),
      matches: (pattern, text) => this.matches(pattern, text),
      write: (path, value) => granted().write(absoluteKeys(parsePath(path), scope), value),
      open: (url) => granted().open(url),
    };
  }

  #interpolate(template: string, invocation: Invocation): string {
    if (!template.includes('${')) return template;
    const trace = this.#trace;
    if (!trace) return this.#fill(template, invocation);
    // All that a `${...}` puts in is verbatim, so it does not matter what went into that.
    this.#trace = undefined;
    try {
      const ranges: TextRange[] = [];
      const value = this.#fill(template, invocation, ranges);
      trace.push({kind: 'filling', template, value, ranges});
      return value;
    } finally {
      this.#trace = trace;
    }
  }

  /** Adds to `ranges` the place of each value that it puts in. */
  #fill(template: string, {call, scope, catalog}: Invocation, ranges?: TextRange[]): string {
    if (!call.hasLiteralTemplate) this.isVolatile = true;
    this.budget.spend(template.length);
    const {limits} = this.#context;
    const parts = this.#context.template(template);
    if (parts instanceof Fault) throw parts;
    let text = '';
    for (const part of parts) {
      const start = text.length;
      const value = toText(this.#coerce('string', this.evaluate(part, scope, catalog)));
      text += call.givesUrl && !isTemplateWords(part) ? inUrl(text, value) : value;
      if (!isTemplateWords(part)) ranges?.push({start, end: text.length});
      if (text.length > limits.text) {
        throw overLimit(limits, 'text', 'An expression produces too much text');
      }
    }
    return text;
  }

  #array(items: readonly Expression[], scope: Scope, catalog: Catalog | undefined): Value {
    this.budget.spend(items.length);
    return items.map((item) => this.member(item, scope, catalog) ?? null);
  }

  #object(entries: Entries, scope: Scope, catalog: Catalog | undefined): Value {
    return this.#entries(entries, (member) => this.member(member, scope, catalog));
  }

  #entries(entries: Entries, evaluate: (expression: Expression, key: string) => Value): JsonObject {
    const object: JsonObject = {};
    this.budget.spend(entries.length);
    for (const [key, expression] of entries) setOwn<Value>(object, key, evaluate(expression, key));
    return object;
  }

  #coerce(to: Coercion, value: Value): Value {
    const result = COERCIONS[to](value);
    // Turning a container into text or into a list costs as much as it is long.
    const hasLength = typeof result === 'string' || Array.isArray(result);
    if (hasLength && isContainer(value)) this.budget.spend(result.length);
    return result;
  }
}
