import type {Catalog} from '../../catalog/catalog.js';
import {search} from '../../pattern/search.js';
import {type Call, type Expression} from '../../engine/expressions/expression.js';
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import type {Syntax} from '../../protocol/syntax.js';
import {causeOf, Fault, quote} from '../../protocol/errors.js';
import {missingKey, unknownKey} from '../../protocol/fields.js';
import {getOwn, isContainer, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import {suggest} from '../../protocol/suggest.js';
import {expressionsOf, literalArgument, partsOf, templateOf} from './expressions.js';
import type {Report} from './finding.js';

function patternProblem(pattern: string | undefined): string | undefined {
  try {
    return void (pattern !== undefined && search(pattern, ''));
  } catch (error) {
    return causeOf(error);
  }
}

export function pointerProblem(path: Value): string | undefined {
  return typeof path === 'string' && /~(?![01])/.test(path)
    ? `The path ${quote(path)} has a stray "~"; write "~0" for "~" and "~1" for "/".`
    : undefined;
}

/** A plan has its paths decoded, so only the record as it was written shows a bad escape. */
function lintPointers(
  value: Value,
  pointer: string,
  syntax: Syntax,
  report: (pointer: string, problem: string) => void,
): void {
  if (!isContainer(value)) return;
  const problem = pointerProblem(
    syntax.isBinding(value)
      ? value[syntax.keys.path]
      : getOwn(value, 'componentId') && getOwn(value, 'path'),
  );
  if (problem) report(pointer, problem);
  for (const [key, member] of Object.entries(value))
    if (isContainer(member)) lintPointers(member, `${pointer}/${escapeKey(key)}`, syntax, report);
}

/** No schema has seen a call that is written inside a template. */
function templateCallProblem({name, args}: Call, catalog: Catalog): string | undefined {
  const definition = catalog.functions.get(name)?.definition();
  if (!definition)
    return `${quote(name)} is not a function of this catalog${suggest(name, [...catalog.functions.keys()])}`;
  const [given, known] = [args.map(([key]) => key), Object.keys(definition.props)];
  const unknown = known.length ? given.find((key) => !known.includes(key)) : undefined;
  const missing = definition.required.find((key) => !given.includes(key));
  return unknown
    ? unknownKey('', name, unknown, known).message
    : missing && missingKey('', name, missing).message;
}

function callProblem(
  call: Call,
  catalog: Catalog,
  isAction: boolean,
  surface: Surface,
): string | undefined {
  if (surface.syntax.builtIns.has(call.name)) return undefined;
  const template = templateOf(call, surface);
  if (template instanceof Fault) return template.message;
  const {returnType, requiresUserActivation} = catalog.functions.get(call.name)?.definition() ?? {};
  if (!isAction && (returnType === 'void' || requiresUserActivation))
    return `${quote(call.name)} has a side effect, so it can only be the "functionCall" of an action.`;
  return (
    (call.catalog ? undefined : templateCallProblem(call, catalog)) ??
    (call.name === 'regex' ? patternProblem(literalArgument(call, 'pattern')) : undefined)
  );
}

/** What is valid by the schema, and fails only once the client shows it. */
export function lintRecord(plan: Plan, surface: Surface, report: Report): void {
  const calls = new Set<Expression>(
    [...(plan.actions?.values() ?? [])].flatMap((action) =>
      'call' in action ? [action.call] : [],
    ),
  );
  for (const [pointer, expression] of expressionsOf(plan, surface)) {
    let {catalog} = surface;
    for (const part of partsOf(expression, surface)) {
      if (part.kind !== 'call') continue;
      catalog = part.catalog ?? catalog;
      const problem = catalog && callProblem(part, catalog, calls.has(part), surface);
      if (problem) report(plan.id, pointer, problem);
    }
  }
  lintPointers(plan.record, '', surface.syntax, (pointer, problem) =>
    report(plan.id, pointer, problem),
  );
  const problem = patternProblem(plan.pattern);
  if (problem) report(plan.id, `/${traitsOf(plan)?.pattern}`, problem);
}
