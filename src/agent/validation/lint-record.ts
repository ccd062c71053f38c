// The rules about what is valid by the schema, and fails only once a client shows the record.
import type {Catalog} from '../../catalog/catalog.js';
import type {Facts} from '../../catalog/definition.js';
import {hasSideEffect} from '../../catalog/functions.js';
import type {Call} from '../../engine/expressions/expression.js';
import {describeUnknownFunction} from '../../engine/expressions/faults.js';
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {search} from '../../pattern/search.js';
import {causeOf, Fault, quote} from '../../protocol/errors.js';
import {missingKey, unknownKey} from '../../protocol/fields.js';
import type {Syntax} from '../../protocol/syntax.js';
import {getOwn, isContainer, type Json, type JsonObject, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import {callsIn, expressionsOf, literalArgument, templateOf} from './expressions.js';
import type {SurfaceReport} from './surface-report.js';

interface CallSite {
  readonly surface: Surface;
  readonly catalog: Catalog;
  /** The call is the `functionCall` of an action. */
  readonly isAction: boolean;
}

const STRAY_TILDE = /~(?![01])/;

function patternProblem(pattern: string | undefined): string | undefined {
  if (pattern === undefined) return undefined;
  try {
    search(pattern, '');
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

export function pathProblem(path: Value): string | undefined {
  if (typeof path !== 'string' || !STRAY_TILDE.test(path)) return undefined;
  return `The path ${quote(path)} has a stray "~"; write "~0" for "~" and "~1" for "/".`;
}

function argumentProblem({name, args}: Call, {props, required}: Facts): string | undefined {
  const given = args.map(([key]) => key);
  const known = Object.keys(props);
  // A function that declares no arguments takes any.
  const unknown = known.length ? given.find((key) => !known.includes(key)) : undefined;
  if (unknown) return unknownKey('', name, unknown, known).message;
  const missing = required.find((key) => !given.includes(key));
  return missing ? missingKey('', name, missing).message : undefined;
}

function callProblem(call: Call, {surface, catalog, isAction}: CallSite): string | undefined {
  if (surface.syntax.builtIns.has(call.name)) return undefined;
  const template = templateOf(call, surface);
  if (template instanceof Fault) return template.message;

  const definition = catalog.functions.get(call.name)?.definition();
  if (definition && hasSideEffect(definition) && !isAction) {
    return `${quote(call.name)} has a side effect, so it can only be the "functionCall" of an action.`;
  }
  // No schema has seen a call that is written inside a template.
  const isInTemplate = !call.catalog;
  if (isInTemplate) {
    if (!definition) return describeUnknownFunction(call.name, catalog);
    const problem = argumentProblem(call, definition);
    if (problem) return problem;
  }
  return call.name === 'regex' ? patternProblem(literalArgument(call, 'pattern')) : undefined;
}

function lintCalls(plan: Plan, surface: Surface, report: SurfaceReport): void {
  const actions = [...(plan.actions?.values() ?? [])];
  const actionCalls = new Set(actions.flatMap((action) => ('call' in action ? action.call : [])));
  for (const {pointer, expression} of expressionsOf(plan, surface)) {
    let {catalog} = surface;
    for (const call of callsIn(expression, surface)) {
      catalog = call.catalog ?? catalog;
      if (!catalog) continue;
      const problem = callProblem(call, {surface, catalog, isAction: actionCalls.has(call)});
      if (problem) report.atRecord(plan, pointer, problem);
    }
  }
}

/** The path of a binding or of a template. */
function writtenPath(value: Value, syntax: Syntax): Value {
  if (syntax.isBinding(value)) return value[syntax.keys.path];
  return getOwn(value, 'componentId') ? getOwn(value, 'path') : undefined;
}

/** A plan has its paths decoded, so only the record as it was written shows a bad escape. */
function lintPaths(plan: Plan, {syntax}: Surface, report: SurfaceReport): void {
  function visit(value: JsonObject | Json[], pointer: string): void {
    const problem = pathProblem(writtenPath(value, syntax));
    if (problem) report.atRecord(plan, pointer, problem);
    for (const [key, member] of Object.entries(value)) {
      if (isContainer(member)) visit(member, `${pointer}/${escapeKey(key)}`);
    }
  }
  if (plan.record) visit(plan.record, '');
}

export function lintRecord(plan: Plan, surface: Surface, report: SurfaceReport): void {
  lintCalls(plan, surface, report);
  lintPaths(plan, surface, report);
  const problem = patternProblem(plan.pattern);
  if (problem) report.atRecord(plan, `/${traitsOf(plan)?.pattern}`, problem);
}
